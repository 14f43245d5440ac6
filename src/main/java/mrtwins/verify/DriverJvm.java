package mrtwins.verify;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import mrtwins.run.ChildJvm;
import mrtwins.run.Failures;
import mrtwins.verify.probe.Logbook;
import mrtwins.verify.probe.Probe;
import org.jspecify.annotations.Nullable;

/** A JVM that runs a driver. Closing it stops the driver and its jobs. */
final class DriverJvm implements Closeable {
  /** Time to kill its jobs on a cluster. */
  private static final int PATIENCE_SECONDS = 15;

  private final Process process;
  private final Logbook logbook;
  private final Thread listener;
  private volatile String lastLine = "";

  DriverJvm(List<String> classPath, Logbook logbook, Consumer<String> echo) throws IOException {
    List<String> command = ChildJvm.likeThisOne();
    command.removeIf(
        option -> option.startsWith("-XX:SharedArchiveFile")); // Of another class path.
    Collections.addAll(
        command,
        "-Dlog4j.defaultInitOverride=true", // A log4j.properties of the user's could write files.
        "-Djava.io.tmpdir=" + Files.createDirectories(logbook.folder().resolveSibling("temp")),
        "-D" + Probe.LOGBOOK + "=" + logbook.folder(),
        "-cp",
        String.join(File.pathSeparator, classPath),
        Probe.class.getName());
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    this.logbook = logbook;
    listener = new Thread(() -> listen(echo));
    listener.setDaemon(true);
    listener.start();
  }

  /** Gives the exit code, or null if the time ran out. */
  @Nullable Integer await(@Nullable Duration limit) throws IOException {
    try {
      if (!process.waitFor(
          limit == null ? Long.MAX_VALUE : limit.toMillis(), TimeUnit.MILLISECONDS)) {
        return null;
      }
      listener.join(1000);
      return process.exitValue();
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }

  String lastLine() {
    return lastLine;
  }

  @Override
  public void close() throws IOException {
    if (!process.isAlive()) {
      return;
    }
    List<ProcessHandle> children = process.descendants().toList();
    logbook.sayStop();
    if (await(Duration.ofSeconds(PATIENCE_SECONDS)) == null) {
      process.destroyForcibly().onExit().join();
    }
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private void listen(Consumer<String> echo) {
    try (var lines =
        new BufferedReader(
            new InputStreamReader(process.getInputStream(), Charset.defaultCharset()))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        echo.accept(line);
        if (!line.isBlank() && !line.startsWith("\t")) {
          lastLine = line;
        }
      }
    } catch (IOException ignored) {
      // The JVM was killed.
    }
  }
}
