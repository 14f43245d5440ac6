package mrtwins.verify;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.run.Cleanup;
import mrtwins.verify.probe.GuardedHdfs;
import mrtwins.verify.probe.GuardedLocalFileSystem;
import mrtwins.verify.probe.Logbook;
import mrtwins.verify.probe.Logbook.Page;
import mrtwins.verify.probe.Orders;
import mrtwins.verify.probe.Probe;
import mrtwins.verify.probe.WatchingProvider;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.jspecify.annotations.Nullable;

/** Runs drivers, one at a time, each in a new JVM and with nothing left from the one before. */
final class Runner {
  private final Request request;
  private final Site site;
  private final Outputs outputs;
  private final Cleanup cleanup;
  private final Console console;
  private final Path first;
  private final Path last;

  Runner(Request request, Site site, Outputs outputs, Cleanup cleanup, Console console)
      throws IOException {
    this.request = request;
    this.site = site;
    this.outputs = outputs;
    this.cleanup = cleanup;
    this.console = console;
    // Hadoop takes the first provider that answers, but the last file system for a scheme.
    first = services(ClientProtocolProvider.class, WatchingProvider.class);
    last = services(FileSystem.class, GuardedLocalFileSystem.class, GuardedHdfs.class);
    try (OutputStream out = Files.newOutputStream(first.resolve(Probe.DEFAULTS))) {
      site.defaults().writeXml(out);
    }
  }

  Run run(Side side) throws IOException {
    return run(side, 0, request.timeout());
  }

  /** {@code failingJob} is the job whose tasks must fail, or 0. */
  Run run(Side side, int failingJob, @Nullable Duration limit) throws IOException {
    checkNotStopped();
    var logbook = new Logbook(Files.createDirectory(site.workspace().newFile("logbook").toPath()));
    boolean verbose = request.settings().verbose;
    String localJobName = "local" + Integer.toUnsignedString(site.scratch().hashCode());
    logbook.write(
        new Orders(
            side.mainClass(),
            outputs.prepare(request.arguments()),
            site.freeFolders(),
            failingJob,
            localJobName,
            site.onYarn(),
            verbose));
    Consumer<String> echo =
        verbose ? line -> console.err.println(Display.safeButForTabs(line)) : line -> {};
    long start = System.nanoTime();
    try (Closeable leftovers = cleanup.add(new Once(() -> outputs.removeRest(logbook)));
        DriverJvm jvm = cleanup.open(() -> new DriverJvm(classPath(side), logbook, echo))) {
      Integer exitCode = jvm.await(limit);
      checkNotStopped();
      List<String> refusals = logbook.read(Page.REFUSALS);
      if (!refusals.isEmpty()) {
        throw new Refusal("On the " + side.name() + " side: " + Display.safe(refusals.get(0)));
      }
      return new Run(
          side,
          exitCode,
          logbook.read(Page.CRASH).stream().findFirst().orElse(jvm.lastLine()),
          logbook.read(Page.SUBMISSIONS).size(),
          logbook.jobs(),
          failingJob == 0 && exitCode != null ? outputs.putAside() : Map.of(),
          Duration.ofNanos(System.nanoTime() - start));
    }
  }

  /** After a signal, nothing must be written to the folders that are being removed. */
  private static void checkNotStopped() throws IOException {
    if (Cleanup.wasInterrupted()) {
      throw new IOException("The run was stopped.");
    }
  }

  private List<String> classPath(Side side) throws IOException {
    List<String> entries = new ArrayList<>(List.of(first.toString()));
    if (request.confDir() != null) {
      entries.add(request.confDir().getAbsolutePath());
    }
    entries.addAll(ToolClassPath.around(side.jars()));
    entries.add(last.toString());
    return entries;
  }

  private Path services(Class<?> service, Class<?>... providers) throws IOException {
    Path folder = site.workspace().newFile("services").toPath();
    Files.write(
        Files.createDirectories(folder.resolve("META-INF/services")).resolve(service.getName()),
        Stream.of(providers).map(Class::getName).toList());
    return folder;
  }

  /** Once a run's paths are given up, they may be somebody else's. */
  private static final class Once implements Closeable {
    private final Closeable action;
    private boolean done;

    Once(Closeable action) {
      this.action = action;
    }

    @Override
    public synchronized void close() throws IOException {
      if (!done) {
        done = true;
        action.close();
      }
    }
  }
}
