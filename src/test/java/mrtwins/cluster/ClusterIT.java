package mrtwins.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One cluster's life, with one job. The long tests are tagged {@code full}. */
@EnabledOnOs(OS.LINUX)
class ClusterIT {
  private static final String LOOPBACK = "0100007F";

  @Test
  void runsAJobOnLoopbackAloneAndLeavesNoProcess(@TempDir Path dir) throws Exception {
    TestCluster cluster = new TestCluster(new Shell(dir));
    try (cluster) {
      Shell shell = cluster.start("").shell;
      cluster.command("start").refused("already running");
      assertThat(shell.run("stat -c %a " + cluster.folder).out()).isEqualTo("700\n");
      shell
          .run("echo World >stop; mrtwins fs -put " + Shell.PROJECT + "/inputs/hello in")
          .succeeded();

      Process job = cluster.startHeld("count in --api legacy --stop-words stop --partitions 2");
      assertThat(listeningAddresses(cluster))
          .hasSizeGreaterThan(20)
          .allMatch(address -> address.matches(LOOPBACK + ":.*"));
      checkWebPorts(cluster);
      assertThat(cluster.release(job).counted("Bye=1 Goodbye=1 Hadoop=2 Hello=2").err())
          .contains("on YARN with hdfs://localhost");

      cluster.crash("nodemanager-1");
      Outcome status = cluster.command("status");
      assertThat(status.exitCode()).isOne();
      assertThat(status.out()).contains("partly running").containsPattern("nodemanager-1 +DOWN");
    }
    assertThat(cluster.processes()).isEmpty();
    assertThat(cluster.status().get("state").asText()).isEqualTo("stopped");
  }

  /** Tries every port that answers a web request, the application master's too. */
  private static void checkWebPorts(TestCluster cluster) throws Exception {
    for (var address : cluster.status().get("addresses")) {
      if (address.asText().startsWith("http")) {
        assertThat(status("GET", address.asText())).as(address.asText()).isEqualTo(200);
      }
    }
    int webPorts = 0;
    for (String address : listeningAddresses(cluster)) {
      String site = "http://localhost:" + Integer.parseInt(address.split(":")[1], 16);
      if (List.of(200, 403).contains(status("GET", site + "/conf"))) {
        webPorts++;
        assertThat(status("POST", site + "/ws/v1/cluster/apps/new-application"))
            .as(site)
            .isEqualTo(403);
        assertThat(status("GET", site + "/webhdfs/v1/?op=LISTSTATUS")).as(site).isEqualTo(403);
        assertThat(status("GET", site + "/logLevel?log=a&level=DEBUG")).as(site).isEqualTo(403);
      }
    }
    assertThat(webPorts).isGreaterThanOrEqualTo(8);
  }

  private static int status(String method, String url) throws InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .timeout(Duration.ofSeconds(30))
            .build();
    try {
      return HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build()
          .send(request, HttpResponse.BodyHandlers.discarding())
          .statusCode();
    } catch (IOException notHttp) {
      return 0;
    }
  }

  /** From the kernel's socket tables, as hexadecimal {@code ADDRESS:PORT}. */
  private static List<String> listeningAddresses(TestCluster cluster) throws Exception {
    String pids =
        cluster.processes().stream()
            .map(process -> "/proc/" + process.pid() + "/fd")
            .collect(Collectors.joining(" "));
    String descriptors = cluster.shell.run("ls -l " + pids).out();
    return cluster
        .shell
        .run("awk '$4 == \"0A\" || FILENAME ~ /udp/ { print $2, $10 }' /proc/net/{tcp,udp}*")
        .succeeded()
        .out()
        .lines()
        .map(line -> line.split(" "))
        .filter(socket -> descriptors.contains("socket:[" + socket[1] + "]"))
        .map(socket -> socket[0])
        .toList();
  }
}
