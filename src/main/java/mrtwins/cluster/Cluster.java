package mrtwins.cluster;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.run.Cleanup;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** HDFS and YARN in one folder of this machine. */
public final class Cluster {
  private static final int DEFAULT_WORKERS = 2;

  public final ClusterFolder folder;
  private final Processes processes;

  /** Kept, because a temporary daemon ends when its Process is collected and its input closed. */
  private final List<Process> children = new ArrayList<>();

  /**
   * How to start.
   *
   * @param workers null for as many as last time
   * @param properties the user's additions to the site files
   * @param temporary whether the daemons end with this JVM
   */
  public record Request(
      @Nullable Integer workers,
      boolean ha,
      boolean freePorts,
      Map<String, String> properties,
      boolean temporary) {}

  /**
   * One daemon now.
   *
   * @param pid null if it is not running
   * @param detail such as {@code active}
   */
  public record State(String name, @Nullable Long pid, String detail) {}

  public Cluster(ClusterFolder folder) {
    this.folder = folder;
    this.processes = new Processes(folder);
  }

  public void start(Request request) throws IOException {
    folder.checkUsable();
    Shape shape = shapeFor(request);
    refuseIfRunning();
    Startup.checkMemory(shape);
    try (Closeable lock = folder.lock();
        Cleanup ifUnfinished = new Cleanup(() -> {})) {
      refuseIfRunning();
      processes.stopAll(); // Containers may have outlived a crash.
      try (Ports ports = new Ports(request.freePorts())) {
        FileUtils.deleteDirectory(folder.run("").toFile());
        folder.store(shape);
        Files.createDirectories(folder.logs());
        Jvm.link(folder);
        SiteFiles.write(folder, shape, ports, request.properties());
      }
      ifUnfinished.add(
          () -> {
            if (children.isEmpty()) {
              processes.stopAll();
            }
          });
      children.addAll(new Startup(folder, shape, request.temporary()).run());
    }
  }

  private Shape shapeFor(Request request) throws IOException {
    Shape stored = folder.storedShape();
    long withData =
        IntStream.iterate(
                1, number -> Files.exists(folder.data("datanode-" + number)), number -> number + 1)
            .count();
    int workers =
        request.workers() != null
            ? request.workers()
            : withData > 0 ? (int) withData : DEFAULT_WORKERS;
    if (workers < 1) {
      throw new Refusal("--workers must be 1 or more.");
    }
    if (stored == null || !Files.exists(folder.data(""))) {
      return new Shape(workers, request.ha());
    }
    if (workers < withData) {
      throw new Refusal(
          "This cluster keeps its data on "
              + withData
              + " workers. Use at least as many, or another --dir.");
    }
    if (request.ha() && !stored.ha()) {
      throw new Refusal("This cluster was made with one NameNode. For --ha, use another --dir.");
    }
    return new Shape(workers, stored.ha());
  }

  private void refuseIfRunning() throws Refusal {
    long running = processes.daemons().count();
    if (running > 0) {
      throw new Refusal(
          "The cluster in %s is already running, with %s. To start it afresh, run cluster stop first."
              .formatted(folder.root(), Display.amount(running, "daemon")));
    }
  }

  public void stop() throws IOException {
    if (folder.storedShape() != null) {
      try (Closeable lock = folder.lock()) {
        processes.stopAll();
      }
    }
  }

  /** For a temporary cluster, also while it is starting. */
  public void kill() throws IOException {
    processes.stopAll();
  }

  /** Empty if no cluster was ever made in the folder. */
  public List<State> status() throws IOException {
    Shape shape = folder.storedShape();
    List<State> states = new ArrayList<>();
    for (Daemon daemon : shape == null ? List.<Daemon>of() : shape.daemons()) {
      Long pid = processes.find(daemon).map(ProcessHandle::pid).orElse(null);
      boolean paired = pid != null && daemon.role() == Role.NAMENODE && requireNonNull(shape).ha();
      states.add(new State(daemon.name(), pid, paired ? haState(daemon) : ""));
    }
    return states;
  }

  private String haState(Daemon nameNode) {
    try {
      return new NameNodes(SiteFiles.read(folder)).isActive(nameNode) ? "active" : "standby";
    } catch (IOException e) {
      return "not answering";
    }
  }

  /** Makes the standby NameNode the active one, and names it. */
  public String failover() throws IOException {
    Shape shape = folder.storedShape();
    if (shape == null || !shape.ha()) {
      throw new Refusal(
          "There is no cluster with two NameNodes in " + folder.root() + ". Start one with --ha.");
    }
    try (Closeable lock = folder.lock()) {
      NameNodes nameNodes = new NameNodes(SiteFiles.read(folder));
      Map<Boolean, Daemon> byActive = new HashMap<>();
      for (Daemon daemon : shape.daemons(Role.NAMENODE)) {
        if (processes.find(daemon).isPresent()) {
          byActive.putIfAbsent(nameNodes.isActive(daemon), daemon);
        }
      }
      Daemon standby = byActive.get(false);
      if (standby == null) {
        throw new Refusal("No standby NameNode is running. Run cluster stop, then cluster start.");
      }
      Daemon active = byActive.get(true);
      if (active != null) {
        nameNodes.standDown(active);
      }
      nameNodes.activate(standby);
      return standby.name();
    }
  }

  /** By what each leads to. */
  public Map<String, String> addresses() {
    Configuration conf = SiteFiles.read(folder);
    Map<String, String> addresses = new LinkedHashMap<>();
    addresses.put("File system", conf.get("fs.defaultFS"));
    new TreeMap<>(conf.getValByRegex("^dfs.namenode.http-address.twins"))
        .forEach(
            (key, address) ->
                addresses.put("NameNode " + key.charAt(key.length() - 1), "http://" + address));
    if (addresses.size() == 1) {
      addresses.put("NameNode", "http://" + conf.get("dfs.namenode.http-address"));
    }
    addresses.put("ResourceManager", "http://" + conf.get("yarn.resourcemanager.webapp.address"));
    addresses.put("Job history", "http://" + conf.get("mapreduce.jobhistory.webapp.address"));
    return addresses;
  }
}
