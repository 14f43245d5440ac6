package mrtwins.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mrtwins.run.Installation;

/** The Java and the jars that daemons and containers run on. */
final class Jvm {
  private Jvm() {}

  static String home() {
    return System.getProperty("mrtwins.cluster.java", System.getProperty("java.home"));
  }

  /** Links, because the tool may be installed under a path that Hadoop's scripts would break. */
  static void link(ClusterFolder folder) throws IOException {
    String jars =
        System.getProperty("mrtwins.cluster.lib", Installation.file("cluster/hadoop").getPath());
    Files.createSymbolicLink(folder.run("hadoop"), Path.of(jars).toAbsolutePath());
    // Copied, since a rebuild must not take it from a running cluster's next container.
    for (String jar : List.of("mapreduce-twins-guard.jar", "asm.jar")) {
      Files.copy(Installation.file("cluster/" + jar).toPath(), folder.run(jar));
    }
  }

  static String classPath(ClusterFolder folder) {
    return folder.conf() + ":" + folder.run("hadoop") + "/*";
  }

  static List<String> guardOptions(ClusterFolder folder) {
    List<String> options = new ArrayList<>();
    options.add("-javaagent:" + folder.run("mapreduce-twins-guard.jar"));
    options.add("-Djava.net.preferIPv4Stack=true");
    options.add("-XX:-UsePerfData");
    Optional.ofNullable(System.getenv("KRB5_CONFIG"))
        .ifPresent(file -> options.add("-Djava.security.krb5.conf=" + file));
    return options;
  }
}
