package mrtwins.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import mrtwins.support.Browser;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import mrtwins.support.Texts;
import org.apache.hadoop.mapred.MapTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchIT {
  private static final List<String> ONE_SETTING =
      List.of("--api=modern", "--combiner=combiner", "--partitions=2", "--tokenizer=words");

  @TempDir Path dir;

  /** Loses one word of each map task. */
  public static class Lossy extends MapTask.MapOutputBuffer<Object, Object> {
    private boolean lost;

    @Override
    public synchronized void collect(Object key, Object value, int partition) throws IOException {
      if (lost) {
        super.collect(key, value, partition);
      }
      lost = true;
    }
  }

  @Test
  void reportsInABrowserWithUsersTextAsText() throws IOException {
    String hostile = "=1+1<img src=x onerror=alert(1)>|";
    Path input = Disk.write(dir.resolve(hostile), Texts.random(new Random(1), 3000), "我们喜欢学习");
    Cli.run(
            "bench",
            input,
            "--job=count,dedup",
            "--combiner=in-mapper",
            "--partitions=2",
            "--tokenizer=words,unicode",
            "--runs=1",
            "-o",
            out())
        .succeeded();

    JsonNode samples = results().at("/experiments/0/samples");
    assertThat(samples)
        .hasSize(5 * 2)
        .allMatch(sample -> sample.get("seconds").isNumber() && sample.get("tasks").size() == 3);
    assertThat(Files.readString(out().resolve("summary.md")))
        .contains("no verdict", "\\<img")
        .doesNotContain("1<img");
    assertThat(Files.readAllLines(out().resolve("results.csv"))).hasSize(11);
    Browser.open(
        out().resolve("report.html"),
        page -> {
          assertThat(page.locator("h3").first().textContent()).contains(hostile);
          assertThat(page.locator("img").count()).isZero();
          assertThat(page.locator(".timeline .bar.map").first().boundingBox().width).isPositive();
          assertThat(page.locator("body").textContent())
              .contains("Partition skew", "Counters of the two APIs");
        });
  }

  @Test
  void aWrongOrFailedRunGetsNoTime() throws IOException {
    String collectors =
        "mapreduce.job.map.output.collector.class="
            + Lossy.class.getName()
            + ","
            + String.class.getName();
    Outcome outcome =
        Cli.run("bench", ONE_SETTING, "--size=10kB", "--vary", collectors, "-o", out());

    assertThat(outcome.exitCode()).isOne();
    assertThat(outcome.out().replaceAll("\\s+", " "))
        .contains("FAILED", "Wrong output", "The job failed");
    assertThat(results().at("/experiments/0/samples"))
        .hasSize(2)
        .allMatch(sample -> sample.get("seconds").isNull());
  }

  @Test
  void resumesAfterAKillAndMixesNothing() throws Exception {
    Shell shell = new Shell(dir);
    Disk.write(
        shell.folder.resolve("small.suite"),
        "# One setting\r\n--runs 3\r\n--sample 5kB\r\n" + String.join("\r\n", ONE_SETTING));
    String bench = "mrtwins bench text --suite small.suite -o " + out();
    shell.run("mrtwins generate --size 1MB -o text").succeeded();
    Process killed = shell.start(bench);
    Shell.await("a sample", () -> Files.exists(out().resolve("results.json")));
    killed.destroyForcibly().waitFor();
    JsonNode saved = results().at("/experiments/0/samples/0");

    assertThat(shell.run(bench).succeeded().err()).contains("Resuming");
    assertThat(results().at("/experiments/0/samples")).hasSize(4).first().isEqualTo(saved);
    assertThat(saved.at("/counters/WORDS").asInt()).isBetween(500, 1200);
    shell
        .run("echo more >>text; " + bench)
        .refused("other options, inputs or software", "--overwrite");
  }

  @Test
  void comparesInABrowser() throws IOException {
    Path page = dir.resolve("compare.html");
    Path input = Disk.write(dir.resolve("a"), "<img/src=x>\nfig\n");
    Cli.run(
        "compare",
        "dedup",
        input,
        "--report",
        page,
        "-Dmapred.map.runner.class=mrtwins.compare.CompareTest$SkipsFirstLine");

    Browser.open(
        page,
        browser ->
            assertThat(browser.locator("body").textContent())
                .contains("DIFFERENT", "<img/src=x>", "MAP_INPUT_RECORDS"));
  }

  @Test
  @Tag("full")
  void everyMicrobenchmarkAndTheQuickPeersRun() throws Exception {
    Shell shell = new Shell(dir);
    shell
        .run(
            "mrtwins generate --size 100kB --chinese 0.1 -o text && mrtwins bench micro text --quick -o "
                + out())
        .succeeded();
    shell
        .run("mrtwins bench peers text --peers wordcount,duckdb,sort --runs 1 -o " + out())
        .succeeded();

    JsonNode scores = results().at("/micro/scores");
    assertThat(scores).allMatch(score -> score.get("wordsPerSecond").asDouble() > 0);
    assertThat(Set.copyOf(scores.findValuesAsText("question")))
        .containsExactlyInAnyOrder(
            "TokenizerSpeed", "CountingWords", "CombinerModes", "PartitionerCost", "RecordCost");
    assertThat(results().at("/races/0/entries").findValuesAsText("name"))
        .contains("Hadoop WordCount", "DuckDB", "sort -u", "Twins, legacy");
  }

  private Path out() {
    return dir.resolve("out");
  }

  private JsonNode results() throws IOException {
    return new ObjectMapper().readTree(out().resolve("results.json").toFile());
  }
}
