package mrtwins.yarn;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hadoop 3.3.6 under JDK 8, daemons and client: what most users have. */
@Tag("full")
class OlderHadoopIT {
  @Test
  void runsTheJobJar(@TempDir Path dir) throws Exception {
    String jdk = requireNonNull(System.getenv("JDK8"), "JDK8");
    Path jars = Path.of(requireNonNull(System.getenv("OLDER_HADOOP"), "OLDER_HADOOP"));
    String java = jdk + "/bin/java";
    Shell shell = new Shell(dir).with("INPUTS", Shell.PROJECT.resolve("inputs"));
    try (TestCluster cluster = new TestCluster(shell)) {
      shell.run("cp -r $INPUTS/commas in; echo hadoop >stop").succeeded();
      cluster.hadoopJar(java, jars, "count in --stop-words stop --top 1 -o standalone").succeeded();
      shell.run("cat standalone/part-*").counted("hello=3");

      shell.with("JAVA_OPTS", "-Dmrtwins.cluster.java=" + jdk + " -Dmrtwins.cluster.lib=" + jars);
      cluster.start("--workers 1");
      cluster
          .hadoopJar(java, jars, "count file:$INPUTS/chinese --api legacy --partitions 2 -o out")
          .succeeded();
      shell
          .run(
              "mrtwins fs -cat 'out/part-*' | LC_ALL=C sort | cmp - $INPUTS/_expected/chinese.count")
          .succeeded();

      for (String api : List.of("legacy", "modern")) {
        cluster
            .hadoopJar(java, jars, "mrtwins.%1$s.WordCount file:$INPUTS/hello %1$s".formatted(api))
            .succeeded();
        shell
            .run("mrtwins fs -cat '" + api + "/part-*' | cmp - $INPUTS/_expected/hello.count")
            .succeeded();
      }
      assertThat(shell.run("head -50 " + cluster.folder + "/logs/namenode-1.log").out())
          .contains("version = 3.3.6", "java = 1.8");
    }
  }
}
