package mrtwins.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mrtwins.support.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of mistake that real ports have shipped, put into a correct one. */
@Tag("full")
class RegressionsTest {
  @TempDir Path dir;

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments(
            "conf-copied",
            "census.shortest was \"3\" and is not set",
            "count.getConfiguration().setInt",
            "conf.setInt"),
        arguments("job-jar", "Job 2 has lost its job jar", "list.setJarByClass(Census.class);", ""),
        arguments(
            "splitable-not-overridden",
            "never calls Unsplit.getSplits",
            "getSplits(JobContext job)",
            "getSplits(JobContext job, int hint)"),
        arguments(
            "close-vs-cleanup",
            "MAP_OUTPUT_RECORDS was 7 and is 0",
            "cleanup(Context context)",
            "cleanup()"),
        arguments(
            "values-single-pass",
            "other records (4 before, 4 after)",
            "int sum = 0;",
            "int sum = 0; for (Object seen : counts) {}"),
        arguments(
            "record-ownership",
            "other records (4 before, 0 after)",
            "queue.add(new Text(line))",
            "queue.add(line)"),
        arguments(
            "partitioner-configure",
            "the same records, in other parts",
            "implements Configurable { public void setConf",
            "{ public void configure"),
        arguments(
            "writer-name",
            "only the before side writes such files",
            "return file;",
            "return new Path(file.getParent(), task.getTaskAttemptID().toString());"),
        arguments(
            "job-single-use",
            "ran 2 jobs and runs 1",
            "list.waitForCompletion",
            "count.waitForCompletion"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("mistakes")
  void namesTheMistake(String id, String symptom, String correct, String mistaken)
      throws IOException {
    Outcome outcome =
        new Census(dir).edit("modern", correct, mistaken).verify("--json", "--fail-jobs", 0);

    assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(1);
    JsonNode report = new ObjectMapper().readTree(outcome.out());
    assertThat(report.get("verdict").asText()).isEqualTo("differ");
    assertThat(report.get("findings"))
        .filteredOn(finding -> finding.get("weight").asText().equals("fault"))
        .anySatisfy(finding -> assertThat(finding.get("message").asText()).contains(symptom))
        .anySatisfy(finding -> assertThat(finding.get("ids").path(0).asText()).isEqualTo(id));
  }

  @Test
  void catchesAnIgnoredFailureInEachJob() throws IOException {
    Outcome outcome =
        new Census(dir)
            .edit(
                "modern",
                "if (!count.waitForCompletion(false)) System.exit(1);",
                "boolean counted = count.waitForCompletion(false);")
            .edit(
                "modern",
                "System.exit(list.waitForCompletion(false) ? 0 : 1);",
                "list.waitForCompletion(false);")
            .verify();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out())
        .containsPattern("Output +same")
        .contains(
            "job 1 fails, the after driver",
            "job 2 fails, the after driver still ends with code 0",
            "Likely: failure-returns-false");
  }

  @Test
  void tellsChanceFromAFaultyPort() throws IOException {
    String random = "new IntWritable(new Random().nextInt())";
    Census census = new Census(dir);
    for (String side : List.of("legacy", "modern")) {
      census.edit(side, "new IntWritable(sum)", random);
    }

    Outcome outcome = census.verify("--fail-jobs", 0);

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out()).startsWith("NOT DETERMINISTIC").doesNotContain("Likely");
  }

  @Test
  void aSettingThatVariesAnywayIsNoFault() throws IOException {
    String stamp = ".setLong(\"census.started\", System.nanoTime()); count.setNumReduceTasks";
    Census census =
        new Census(dir)
            .edit("legacy", ".setNumReduceTasks(2)", stamp + "(2)")
            .edit("modern", ".setNumReduceTasks(2)", ".getConfiguration()" + stamp + "(2)");

    assertThat(census.verify("--fail-jobs", 0).succeeded().out())
        .contains("census.started", "also varies");
  }

  @Test
  void saysWhyThePortFails() throws IOException {
    Outcome outcome =
        new Census(dir)
            .edit("modern", "queue.add(new Text(line))", "queue.add((Text) (Object) offset)")
            .verify();

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out()).contains("The after side fails. Job 1: java.lang.ClassCastException");
  }
}
