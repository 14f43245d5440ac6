package mrtwins.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest {
  private static final Path INPUTS = Shell.PROJECT.resolve("inputs");

  @TempDir Path dir;

  /** Only the legacy API heeds a map runner, so this makes the twins really differ. */
  public static class SkipsFirstLine extends MapRunner<LongWritable, Text, Object, Object> {
    @Override
    public void run(
        RecordReader<LongWritable, Text> input,
        OutputCollector<Object, Object> output,
        Reporter reporter)
        throws IOException {
      input.next(input.createKey(), input.createValue());
      super.run(input, output, reporter);
    }
  }

  @Test
  void explainsCountersThatMayDiffer() {
    String report =
        Cli.run("compare", "dedup", INPUTS.resolve("dates"), "--combiner", "none")
            .succeeded()
            .out();

    assertThat(report)
        .startsWith("IDENTICAL")
        .containsPattern("MAP_INPUT_RECORDS +9 +9\n")
        .containsPattern("REDUCE_INPUT_RECORDS +0 +9 +\\[1]")
        .contains("[1] May differ. Legacy counts the values", "Wall time", "Map tasks");
  }

  @Test
  void showsTheFirstDifferingRecords() throws IOException {
    Path input = Disk.write(dir.resolve("a"), "fig pear\nfig plum\n");
    Outcome outcome =
        Cli.run(
            "compare",
            "count",
            input,
            "-Dmapred.map.runner.class=" + SkipsFirstLine.class.getName());

    assertThat(outcome.exitCode()).isOne();
    assertThat(
            outcome.out().lines().limit(4).map(line -> line.trim().replaceAll(" +", " ")).skip(1))
        .containsExactly(
            "legacy part-00000:1 fig\\t1",
            "modern part-r-00000:1 fig\\t2",
            "modern part-r-00000:2 pear\\t1");
    assertThat(outcome.out()).startsWith("DIFFERENT").contains("counters that must match");
  }

  @Test
  void runsEveryCombinationOfLists() throws IOException {
    Outcome outcome =
        Cli.run(
            "compare",
            "count",
            INPUTS.resolve("hello"),
            "--combiner",
            "in-mapper",
            "--partitions",
            "1,3",
            "--json");

    JsonNode report = new ObjectMapper().readTree(outcome.succeeded().out());
    assertThat(report.get("agree").asBoolean()).isTrue();
    assertThat(report.findValuesAsText("reducers")).containsExactly("1", "1", "3", "3");
  }

  @Test
  void keepsBothOutputs() throws IOException {
    Path stop = Disk.write(dir.resolve("stop"), "Hello Hadoop World");
    Cli.run(
            "compare",
            "count",
            INPUTS.resolve("hello"),
            "--stop-words",
            stop,
            "-o",
            dir.resolve("out"))
        .succeeded();

    assertThat(dir.resolve("out/legacy/part-00000")).hasContent(Outcome.tsv("Bye=1 Goodbye=1"));
    assertThat(dir.resolve("out/modern/part-r-00000")).hasContent(Outcome.tsv("Bye=1 Goodbye=1"));
  }

  @Test
  void passesOnARefusal() throws IOException {
    Cli.run("compare", "count", Disk.write(dir.resolve("a"), "ok ", 0xFF)).refused("offset 3");
  }
}
