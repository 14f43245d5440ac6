package mrtwins.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mrtwins.run.Installation;
import org.apache.hadoop.fs.FileUtil;

/** The Java and the jars that daemons and containers run on. */
final class Jvm {
  /** No Hadoop has these, and in a container they would hide a job's own. */
  private static final String TOOL_ONLY = "(picocli|icu4j|jmustache|java-diff-utils)-.*";

  private Jvm() {}

  static String home() {
    return System.getProperty("mrtwins.cluster.java", System.getProperty("java.home"));
  }

  /** Links, because the tool may be installed under a path that Hadoop's scripts would break. */
  static void link(ClusterFolder folder) throws IOException {
    String otherHadoop = System.getProperty("mrtwins.cluster.lib");
    File jars = otherHadoop == null ? Installation.file("cluster/hadoop") : new File(otherHadoop);
    Files.createSymbolicLink(folder.run("hadoop"), jars.toPath().toAbsolutePath());
    Path shared = Files.createDirectories(folder.run("shared"));
    if (otherHadoop == null) {
      linkWhatIsLacking(jars, shared);
    }
    // Copied, since a rebuild must not take it from a running cluster's next container.
    for (String jar : List.of("mapreduce-twins-guard.jar", "asm.jar")) {
      Files.copy(Installation.file("cluster/" + jar).toPath(), folder.run(jar));
    }
  }

  /** The package has a jar that the tool and the daemons share only once, in lib/. */
  private static void linkWhatIsLacking(File jars, Path shared) throws IOException {
    for (File jar : FileUtil.listFiles(Installation.file("lib"))) {
      if (!jar.getName().matches(TOOL_ONLY) && !new File(jars, jar.getName()).exists()) {
        Files.createSymbolicLink(shared.resolve(jar.getName()), jar.toPath());
      }
    }
  }

  static String classPath(ClusterFolder folder) {
    return folder.conf() + ":" + folder.run("hadoop") + "/*:" + folder.run("shared") + "/*";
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
