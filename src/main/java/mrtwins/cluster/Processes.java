package mrtwins.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mrtwins.guard.ParentWatch;

/**
 * A cluster's processes. They are known by the cluster's folder among their Java options, and never
 * by a stored id, which after a crash may be a stranger's.
 */
final class Processes {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final ClusterFolder folder;

  Processes(ClusterFolder folder) {
    this.folder = folder;
  }

  /** A {@code temporary} daemon ends with this JVM; any other outlives it and its terminal. */
  Process start(Daemon daemon, boolean temporary, String... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Files.isExecutable(Path.of("/usr/bin/setsid")) ? "/usr/bin/setsid" : "nohup");
    command.add(Jvm.home() + "/bin/java");
    command.add(marker(daemon));
    command.addAll(Jvm.guardOptions(folder));
    Collections.addAll(
        command,
        "-Xmx512m",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-D" + ParentWatch.PROPERTY + "=" + temporary,
        "-Dmrtwins.number=" + daemon.number(),
        "-Dmrtwins.log=" + folder.log(daemon),
        "-Dlog4j.configuration=" + folder.run("log4j.properties").toUri(),
        "-Djava.io.tmpdir=" + Files.createDirectories(folder.run("temp")),
        "-cp",
        Jvm.classPath(folder) + ":" + folder.run("hadoop"),
        daemon.role().mainClass);
    Collections.addAll(command, args);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.root().toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.logs().resolve(daemon.name() + ".out").toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(HADOOP|YARN)_.*|CLASSPATH"));
    builder.environment().put("JAVA_HOME", Jvm.home());
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder.start();
  }

  Stream<ProcessHandle> daemons() {
    return withOption(option -> option.startsWith(markerPrefix()));
  }

  Optional<ProcessHandle> find(Daemon daemon) {
    return withOption(marker(daemon)::equals).findAny();
  }

  /** YARN keeps nothing worth a slow, orderly end; HDFS gets one. */
  void stopAll() throws IOException {
    end(
        withOption(
            option ->
                option.startsWith(markerPrefix()) && !option.matches(".*/(name|data)node-\\d+")),
        true);
    end(
        withOption(
            option -> option.startsWith("-Dyarn.app.container.log.dir=" + folder.logs() + "/")),
        true);
    end(daemons(), false);
    if (!end(daemons(), true)) {
      throw new IOException("Some daemons did not end; cluster status names them.");
    }
  }

  private static boolean end(Stream<ProcessHandle> roots, boolean forcibly) {
    List<ProcessHandle> all =
        roots.flatMap(root -> Stream.concat(Stream.of(root), root.descendants())).toList();
    all.forEach(forcibly ? ProcessHandle::destroyForcibly : ProcessHandle::destroy);
    // A process that nobody reaps stays "alive", but has no command any more.
    return Waiting.until(
        PATIENCE,
        () -> all.stream().noneMatch(one -> one.isAlive() && one.info().command().isPresent()));
  }

  private static Stream<ProcessHandle> withOption(Predicate<String> isOurs) {
    Optional<String> user = ProcessHandle.current().info().user();
    return ProcessHandle.allProcesses()
        .filter(
            process -> {
              ProcessHandle.Info info = process.info();
              // The executable of a Java that was upgraded since is "java (deleted)".
              return info.user().equals(user)
                  && info.command().orElse("").matches(".*/java( \\(deleted\\))?")
                  && Stream.of(info.commandLine().orElse("").split(" ", 0)).anyMatch(isOurs);
            });
  }

  private String marker(Daemon daemon) {
    return markerPrefix() + daemon.name();
  }

  private String markerPrefix() {
    return "-Dmrtwins.daemon=" + folder.run("daemon") + "/";
  }
}
