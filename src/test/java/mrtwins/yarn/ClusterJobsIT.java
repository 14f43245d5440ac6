package mrtwins.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Saboteur;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import mrtwins.support.Texts;
import mrtwins.support.Variant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything that runs locally, on a cluster; and what goes wrong there. */
@Tag("full")
class ClusterJobsIT {
  private static final String HELLO = "Bye=1 Goodbye=1 Hadoop=2 Hello=2 World=2";
  private static final Path HADOOP = Shell.PROJECT.resolve("target/cluster/hadoop");

  private static TestCluster cluster;
  private static Shell shell;

  @BeforeAll
  static void startCluster(@TempDir Path dir) throws Exception {
    shell = new Shell(dir).with("INPUTS", Shell.PROJECT.resolve("inputs"));
    cluster =
        new TestCluster(shell)
            .start("--workers 1 -Dyarn.nodemanager.container-monitor.interval-ms=500");
    shell.run("mrtwins fs -put $INPUTS/hello $INPUTS/dates .").succeeded();
  }

  @AfterAll
  static void stopCluster() {
    cluster.close();
  }

  @Test
  void carriesLocalFilesThereAndBack() throws Exception {
    Disk.write(
        shell.folder.resolve("in/10:30 作业.gz"),
        Disk.gzip(Texts.random(new Random(1), 5000) + "我们喜欢学习"));
    shell
        .run(
            "mrtwins count in --local --lowercase -o here && mrtwins count file:in --lowercase -o file:there -files in/../here/_SUCCESS#flag")
        .succeeded();

    assertThat(Disk.parts(shell.folder.resolve("there")))
        .isEqualTo(Disk.parts(shell.folder.resolve("here")));
    assertThat(shell.run("mrtwins fs -ls -R /tmp/staging/$(id -un)/.mrtwins").succeeded().out())
        .isEmpty();
  }

  @Test
  void comparesAndTraces() throws Exception {
    assertThat(shell.run("mrtwins compare dedup dates --combiner none").succeeded().out())
        .startsWith("IDENTICAL")
        .containsPattern("DISTINCT_LINES +6 +6");
    assertThat(
            shell.run("mrtwins trace count hello --api legacy --combiner none").succeeded().out())
        .contains("Hadoop  -> [1, 1]");
  }

  @Test
  void runsUnderHadoopJarAndReplacesOnlyWhenAsked() throws Exception {
    cluster.hadoopJar("java", HADOOP, "mrtwins.legacy.Dedup dates out").succeeded();
    cluster.hadoopJar("java", HADOOP, "count hello -o out").refused("--overwrite");
    cluster.hadoopJar("java", HADOOP, "count hello -o hello --overwrite").refused("is the input");
    cluster.hadoopJar("java", HADOOP, "count hello -o out --overwrite").succeeded();
    shell.run("mrtwins fs -getmerge out merged && cat merged").counted(HELLO);
  }

  @Test
  void runsLocallyOnHdfsFiles() throws Exception {
    shell
        .run(
            "mrtwins count 'hel*' -Dmapreduce.framework.name=local -o local && mrtwins fs -cat local/part-r-00000")
        .counted(HELLO);
  }

  @Test
  void runsAsAnotherUserWhereAllowed() throws Exception {
    String guest = "HADOOP_USER_NAME=guest mrtwins count file:$INPUTS/hello ";
    shell
        .run(guest + "-o /tmp/guest && mrtwins fs -stat %u /tmp/guest | grep -qx guest")
        .succeeded();
  }

  @ParameterizedTest
  @MethodSource(Variant.ALL)
  void c42NamesTheUserTheFolderAndTheRemedy(Variant variant) throws Exception {
    shell
        .run(
            "HADOOP_USER_NAME=guest mrtwins count /user/$(id -un)/hello -o /user/out --api %s --combiner %s"
                .formatted(variant.api(), variant.combiner()))
        .refused("user guest", "/user,", "HADOOP_USER_NAME=");
  }

  @Test
  void ctrlCKillsTheApplication() throws Exception {
    Path log = cluster.folder.resolve("logs/resourcemanager-1.log");
    Process run = cluster.startHeld("count hello -o stopped");
    long before = killed(log);
    run.destroy();
    run.waitFor();

    Shell.await("YARN to log the kill", () -> killed(log) > before);
    assertThat(shell.run("mrtwins fs -ls").out()).doesNotContain("stopped");
    Shell.await("the containers to end", () -> cluster.processes().size() == 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          hello -fs hdfs://localhost:1                       | The NameNode at hdfs://localhost:1 does not answer. Start HDFS
          hello -Dyarn.resourcemanager.address=localhost:1   | The ResourceManager at localhost:1 does not answer. Start YARN
          hdfs://nowhere.invalid/a                           | nowhere.invalid is neither a known host nor a configured nameservice
          hello -Dmapreduce.job.queuename=gold               | unknown queue: gold. Name a queue
          hello -Dmapreduce.application.classpath=/none -Dyarn.application.classpath=/none | cannot find MRAppMaster. In mapred-site.xml
          """)
  void namesTheFix(String args, String message) throws Exception {
    shell.run("mrtwins count " + args).failed(message);
  }

  @Test
  void namesSafeMode() throws Exception {
    String safeMode =
        "java -cp \"$HADOOP_CONF_DIR:%s/*\" org.apache.hadoop.hdfs.tools.DFSAdmin -safemode "
            .formatted(HADOOP);
    shell.run(safeMode + "enter").succeeded();
    Outcome outcome = shell.run("mrtwins count hello");
    shell.run(safeMode + "leave").succeeded();
    outcome.failed("safe mode", "-safemode leave");
  }

  @Test
  void namesAContainerKilledForMemory() throws Exception {
    shell
        .run(
            "mrtwins count hello -Dmapreduce.map.maxattempts=1 -Dmapreduce.map.java.opts=-XX:MaxDirectMemorySize=2g"
                + Saboteur.options(shell.folder, "hog"))
        .failed("killed a container for its memory", "mapreduce.map.memory.mb");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void namesTheFileAndOffsetOfABadByte(boolean uber) throws Exception {
    Disk.write(shell.folder.resolve("坏.txt"), "fig\nplum ", 0xFF);
    shell
        .run("mrtwins count file:坏.txt -Dmapreduce.job.ubertask.enable=" + uber)
        .refused("坏.txt", "offset 9");
  }

  private static long killed(Path log) throws IOException {
    return Files.readAllLines(log).stream()
        .filter(line -> line.contains("finalStatus=KILLED"))
        .count();
  }
}
