package mrtwins.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import mrtwins.support.Disk;
import mrtwins.support.Oracle;
import mrtwins.support.Saboteur;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import mrtwins.support.Texts;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * Jobs whose tasks and daemons die. Each test leaves the cluster smaller, so they have an order.
 */
@Tag("full")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
  private static final String TEXT = Texts.random(new Random(7), 200_000);
  private static final String EXPECTED = Oracle.tsv(Oracle.counts(Oracle.words(TEXT)));
  private static final String COUNT =
      "count in -Dmapreduce.input.fileinputformat.split.maxsize="
          + (Disk.bytes(TEXT).length / 2 + 1);

  private static TestCluster cluster;
  private static Shell shell;

  @BeforeAll
  static void startCluster(@TempDir Path dir) throws Exception {
    shell = new Shell(dir);
    cluster =
        new TestCluster(shell).start("--ha -Dyarn.nm.liveness-monitor.expiry-interval-ms=10000");
    Disk.write(shell.folder.resolve("in"), TEXT);
    shell.run("mrtwins fs -put in in").succeeded();
  }

  @AfterAll
  static void stopCluster() {
    cluster.close();
  }

  @Test
  @Order(1)
  void aRetriedMapCountsNothingTwice() throws Exception {
    assertThat(
            checkedCounters("retried", "--api legacy" + Saboteur.options(shell.folder, "fail"))
                .toString())
        .contains("NUM_FAILED_MAPS\":1");
  }

  @Test
  @Order(2)
  void aSpeculativeMapCountsNothingTwice() throws Exception {
    assertThat(checkedCounters("speculated", Saboteur.options(shell.folder, "wait")).toString())
        .contains("TOTAL_LAUNCHED_MAPS\":3");
    assertThat(shell.folder.resolve("go")).doesNotExist();
  }

  @Test
  @Order(3)
  void survivesTheActiveNameNode() throws Exception {
    assertThat(cluster.command("failover").succeeded().out()).contains("namenode-2 is active");
    Process job = cluster.startHeld(COUNT + " -Dmapreduce.map.speculative=false");
    cluster.crash("namenode-2");
    assertThat(cluster.command("failover").succeeded().out()).contains("namenode-1 is active");
    assertThat(cluster.release(job).succeeded().out()).isEqualTo(EXPECTED);
  }

  @Test
  @Order(4)
  void survivesADataNodeAndANodeManager() throws Exception {
    Process job = cluster.startHeld(COUNT + " --api legacy -Dmapreduce.map.speculative=false");
    cluster.crash("datanode-1");
    cluster.crash(
        Files.readString(shell.folder.resolve("reached"))
            .replaceAll(".*(nodemanager-\\d).*", "$1"));
    assertThat(cluster.release(job).succeeded().out()).isEqualTo(EXPECTED);
  }

  @Test
  @Order(5)
  void namesUnreachableDataNodes() throws Exception {
    cluster.crash("datanode-2");
    shell
        .run("mrtwins count in")
        .failed("DataNodes cannot be reached", "dfs.client.use.datanode.hostname");
  }

  @Test
  @Order(6)
  void keepsItsDataThroughAStopAndAStart() throws Exception {
    cluster.close();
    assertThat(cluster.processes()).isEmpty();
    assertThat(cluster.start("").shell.run("mrtwins fs -cat 'retried/part-*'").succeeded().out())
        .isEqualTo(EXPECTED);
  }

  private static JsonNode checkedCounters(String output, String options) throws Exception {
    JsonNode summary =
        new ObjectMapper()
            .readTree(
                shell
                    .run("mrtwins " + COUNT + " --json -o " + output + " " + options)
                    .succeeded()
                    .out());
    assertThat(shell.run("mrtwins fs -cat '" + output + "/part-*'").out()).isEqualTo(EXPECTED);
    assertThat(summary.get("words").asInt()).isEqualTo(Oracle.words(TEXT).size());
    return summary.get("counters");
  }
}
