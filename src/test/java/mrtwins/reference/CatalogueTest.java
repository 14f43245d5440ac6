package mrtwins.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.command.Api;
import mrtwins.job.Names;
import mrtwins.reference.pairs.Pair;
import mrtwins.support.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CatalogueTest {
  private static final Pattern ID_IN_TEXT = Pattern.compile("(?<=`)[a-z]+(-[a-z]+)+(?=`)");

  @Test
  void eachDifferenceIsCompleteAndRuns() {
    assertThat(Catalogue.entries()).extracting(Entry::id).doesNotHaveDuplicates();
    assertThat(Catalogue.of(Entry.Kind.DIFFERENCE))
        .hasSize(88)
        .allSatisfy(
            entry -> {
              assertThat(entry.harm()).isNotNull();
              assertThat(entry.texts()).containsKeys("legacy", "modern", "symptom", "fix");
              assertThat(entry.sources()).isNotEmpty();
              assertThat(entry.expected()).containsKey(Place.LOCAL);
            });
  }

  @ParameterizedTest
  @EnumSource
  void noProgramLacksItsEntry(Api side) {
    assertThat(
            new File("src/main/java/mrtwins/reference/demos", Names.of(side))
                .list((folder, name) -> !name.startsWith("package-info")))
        .containsExactlyInAnyOrderElementsOf(
            Catalogue.entries().stream()
                .filter(entry -> !entry.expected().isEmpty())
                .map(entry -> DemoCode.className(entry, side).replaceFirst(".*\\.", "") + ".java")
                .toList());
  }

  @Test
  void citedIdsExist() {
    Stream<String> texts =
        Stream.concat(
            Catalogue.entries().stream().flatMap(entry -> entry.texts().values().stream()),
            Stream.of(NameMap.values())
                .flatMap(map -> map.rows().stream())
                .map(NameMap.Row::remark));
    assertThat(texts.flatMap(text -> ID_IN_TEXT.matcher(text).results()).map(MatchResult::group))
        .isNotEmpty()
        .allMatch(Catalogue::knows);
    assertThat(Stream.of(Pair.values()).flatMap(pair -> pair.differences().stream()))
        .allMatch(Catalogue::knows);
    assertThat(Catalogue.knows("no-such-id")).isFalse();
  }

  @Test
  void expectationsAreLiteralButForDotsAndAlternatives() {
    Observations expected = new Observations("files [] OR files [a.txt]", "fails with ... here");
    assertThat(expected.allow(new Observations("files [a.txt]", "fails with X here"))).isTrue();
    assertThat(expected.allow(new Observations("files [a-txt]", "fails with X here"))).isFalse();
    assertThat(expected.allow(new Observations("files [a.txt]", "fails with X here too")))
        .isFalse();
  }

  @Test
  void listsWorstFirstAndSearches() {
    assertThat(
            Cli.run("reference", "list").succeeded().out().lines().map(line -> line.split(" +")[1]))
        .hasSize(88)
        .startsWith("silent")
        .endsWith("compiler");
    assertThat(Cli.run("reference", "list", "SILENT", "combiner").succeeded().out())
        .contains("combiner-legacy-wins")
        .doesNotContain("combiner-null-reporter", "part-names");
    assertThat(Cli.run("reference", "list", "No nodetype for").succeeded().out())
        .startsWith("join-define-keys")
        .hasLineCount(1);
    assertThat(Cli.run("reference", "list", "zebra").succeeded().out()).isEmpty();
  }

  @Test
  void showsEachEntry() {
    for (Entry entry : Catalogue.entries()) {
      assertThat(EntryText.of(entry))
          .startsWith(entry.id())
          .doesNotContain("import org", "void show()");
    }
    assertThat(Cli.run("reference", "show", "key-advances").succeeded().out())
        .contains(
            "Symptom",
            "Fix",
            "Iterator<Text> values",
            "Iterable<Text> values",
            "class FirstLetter ",
            "after the loop a3");
    assertThat(Cli.run("reference", "show", "removed-calls").succeeded().out())
        .contains("JobConf#setInputPath", "FileInputFormat#setInputPaths");
    assertThat(Cli.run("reference", "show", "no-twin").succeeded().out())
        .contains("MultipleTextOutputFormat");
  }

  @Test
  void speaksJson() throws Exception {
    ObjectMapper json = new ObjectMapper();
    assertThat(json.readTree(Cli.run("reference", "list", "--all", "--json").succeeded().out()))
        .hasSameSizeAs(Catalogue.entries());
    JsonNode entry =
        json.readTree(Cli.run("reference", "show", "conf-copied", "--json").succeeded().out());
    assertThat(entry.at("/harm").asText()).isEqualTo("silent");
    assertThat(entry.at("/code/modern").asText()).contains("Job.getInstance(conf)");
  }

  @Test
  void refusesWhatItCannotShowOrRun() {
    Cli.run("reference", "show", "key-advance").refused("Did you mean key-advances?");
    Cli.run("reference", "run", "part-names", "zebra").refused("no entry 'zebra'");
    Cli.run("reference", "run", "no-twin").refused("no program to run");
  }
}
