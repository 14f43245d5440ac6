package mrtwins.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.launch.Platforms;
import mrtwins.run.Failures;
import mrtwins.run.Reachability;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.SafeModeAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.HdfsConstants.DatanodeReportType;
import org.apache.hadoop.net.NetUtils;
import org.apache.hadoop.security.UserGroupInformation;

/** Brings up a cluster's daemons, as many at once as can be, and waits until all of them serve. */
final class Startup {
  private static final Duration LIMIT = Duration.ofMinutes(3);
  private static final long MB_PER_DAEMON = 300;
  private static final long MB_PER_BUSY_CONTAINER = 400;

  private final ClusterFolder folder;
  private final Shape shape;
  private final boolean temporary;
  private final Processes processes;
  private final Map<Daemon, Process> started = new LinkedHashMap<>();

  Startup(ClusterFolder folder, Shape shape, boolean temporary) {
    this.folder = folder;
    this.shape = shape;
    this.temporary = temporary;
    this.processes = new Processes(folder);
  }

  static void checkMemory(Shape shape) throws IOException {
    long needed = (shape.workers() * 2L + 4) * MB_PER_DAEMON + 2 * MB_PER_BUSY_CONTAINER;
    long available = availableBytes() >> 20;
    if (available < needed) {
      throw new Refusal(
          "A cluster with %s needs about %s MB of memory, and %s MB are available. Close other programs, or use fewer --workers."
              .formatted(
                  Display.amount(shape.workers(), "worker"),
                  Display.number(needed),
                  Display.number(available)));
    }
  }

  /** Java knows a container's limit, and Linux how much of the cache it could give up. */
  private static long availableBytes() throws IOException {
    long total =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    File memory = new File("/proc/meminfo");
    Matcher line =
        Pattern.compile("MemAvailable: +(\\d+) kB")
            .matcher(memory.exists() ? Files.readString(memory.toPath()) : "");
    return line.find() ? Math.min(total, Long.parseLong(line.group(1)) << 10) : total;
  }

  /** Gives the processes, whose input must stay open if they are temporary. */
  Collection<Process> run() throws IOException {
    Platforms.heedKerberosSettings();
    Configuration conf = SiteFiles.read(folder);
    UserGroupInformation.setConfiguration(conf);
    if (!UserGroupInformation.isSecurityEnabled()) { // Whatever HADOOP_USER_NAME says.
      UserGroupInformation.setLoginUser(
          UserGroupInformation.createRemoteUser(System.getProperty("user.name")));
    }
    start(Role.RESOURCEMANAGER);
    formatOnce();
    start(Role.NAMENODE, Role.DATANODE, Role.NODEMANAGER);
    if (shape.ha()) {
      NameNodes nameNodes = new NameNodes(conf);
      await(
          "the NameNodes",
          () ->
              !nameNodes.isActive(new Daemon(Role.NAMENODE, 1))
                  && !nameNodes.isActive(new Daemon(Role.NAMENODE, 2)));
      nameNodes.activate(new Daemon(Role.NAMENODE, 1));
    }
    try (var hdfs = (DistributedFileSystem) FileSystem.newInstance(conf)) {
      await(
          "HDFS",
          () ->
              !hdfs.setSafeMode(SafeModeAction.GET)
                  && hdfs.getDataNodeStats(DatanodeReportType.LIVE).length == shape.workers());
      hdfs.mkdirs(hdfs.getHomeDirectory());
      // The history server would close its folder to all other users.
      hdfs.mkdirs(new Path("/tmp/staging/history"));
      start(Role.HISTORYSERVER);
      for (String shared : List.of("/tmp", "/tmp/staging")) {
        FileSystem.mkdirs(hdfs, new Path(shared), new FsPermission((short) 01777));
      }
    }
    await("the NodeManagers", () -> Reachability.livingNodeManagers(conf) == shape.workers());
    await("the history server", () -> listens(conf.get("mapreduce.jobhistory.address")));
    return started.values();
  }

  /**
   * Only where HDFS never was: a lost image is for the NameNode to report, and no cause to wipe.
   */
  private void formatOnce() throws IOException {
    if (Files.exists(folder.data("namenode-1/current"))
        || Files.exists(folder.data("datanode-1"))) {
      return;
    }
    Daemon first = new Daemon(Role.NAMENODE, 1);
    if (processes
            .start(first, false, "-format", "-force", "-nonInteractive")
            .onExit()
            .join()
            .exitValue()
        != 0) {
      throw ended(first);
    }
    if (shape.ha()) {
      FileUtils.copyDirectory(
          folder.data("namenode-1").toFile(), folder.data("namenode-2").toFile());
    }
  }

  private void start(Role... roles) throws IOException {
    for (Daemon daemon : shape.daemons(roles)) {
      started.put(daemon, processes.start(daemon, temporary));
    }
  }

  private void await(String what, Callable<Boolean> ready) throws IOException {
    boolean inTime = Waiting.until(LIMIT, () -> firstEnded().isPresent() || holds(ready));
    Optional<Daemon> ended = firstEnded();
    if (ended.isPresent()) {
      throw ended(ended.get());
    }
    if (!inTime) {
      throw new Failures.Explained(
          "Gave up waiting for " + what + ". The logs are in " + folder.logs(), null);
    }
  }

  private Optional<Daemon> firstEnded() {
    return started.keySet().stream()
        .filter(daemon -> !requireNonNull(started.get(daemon)).isAlive())
        .findFirst();
  }

  private static boolean holds(Callable<Boolean> condition) {
    try {
      return condition.call();
    } catch (Exception notUpYet) {
      return false;
    }
  }

  private static boolean listens(String address) throws IOException {
    try (Socket socket = new Socket()) {
      socket.connect(NetUtils.createSocketAddr(address));
      return true;
    }
  }

  private IOException ended(Daemon daemon) throws IOException {
    String log =
        Files.exists(folder.log(daemon)) ? Files.readString(folder.log(daemon), ISO_8859_1) : "";
    String cause =
        log.lines()
            .filter(line -> line.matches("(Caused by: )?[\\w.$]+(Exception|Error): .*"))
            .reduce("", (earlier, later) -> " (" + later + ")");
    return new Failures.Explained(
        daemon.name() + " ended while starting" + cause + ". Its log is in " + folder.logs(), null);
  }
}
