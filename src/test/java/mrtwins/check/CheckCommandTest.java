package mrtwins.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.reference.Catalogue;
import mrtwins.support.Cli;
import mrtwins.support.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final Path PRODUCT = Path.of("src/main/java/mrtwins");

  @TempDir Path folder;

  @Test
  void theProjectsOwnModernJobsAreClean() {
    for (String name : List.of("modern", "reference/pairs/modern")) {
      assertThat(Cli.run("check", PRODUCT.resolve(name)).succeeded().out()).isEmpty();
    }
  }

  @Test
  void checksEachOfSeveralClassesOfOneName() throws IOException {
    for (String week : List.of("week1", "week2")) {
      Files.writeString(
          Files.createDirectory(folder.resolve(week)).resolve("Count.java"),
          """
          class Count {
            void run(org.apache.hadoop.mapreduce.Job job) throws Exception {
              job.waitForCompletion(true);
            }
          }
          """);
    }
    Outcome outcome = Cli.run("check", folder);
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out().lines().map(line -> line.replaceFirst("(?<=false:) .*", "")))
        .containsExactly(
            folder.resolve("week1/Count.java") + ":3: failure-returns-false:",
            folder.resolve("week2/Count.java") + ":3: failure-returns-false:");
    assertThat(outcome.err()).startsWith("2 files, 0 legacy jobs, 2 findings.");
  }

  @Test
  void printsJson() throws IOException {
    Outcome outcome =
        Cli.run("check", "--json", PRODUCT.resolve("reference/pairs/legacy/SecondarySort.java"));
    JsonNode json = new ObjectMapper().readTree(outcome.out());
    assertThat(json.at("/jobs/0/name").asText()).isEqualTo("secondary sort");
    assertThat(json.at("/jobs/0/parts/grouping comparator")).hasSize(1);
    assertThat(json.get("findings").findValuesAsText("id")).contains("key-advances");
  }

  @Test
  void refusesAFolderWithoutSources() {
    Cli.run("check", folder).refused("no .java file");
  }

  @Test
  void theReferenceExplainsEveryIdInTheRules() throws IOException {
    Pattern id = Pattern.compile("\"([a-z]+(?:-[a-z]+)+)\"");
    try (Stream<Path> files = Files.list(PRODUCT.resolve("check"))) {
      StringBuilder rules = new StringBuilder();
      for (Path file : files.toList()) {
        rules.append(Files.readString(file));
      }
      assertThat(id.matcher(rules).results().map(match -> match.group(1)))
          .contains("conf-copied")
          .allMatch(Catalogue::knows);
    }
  }
}
