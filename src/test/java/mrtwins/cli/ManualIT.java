package mrtwins.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays the manual: its table of exercises, and every block that shows commands with their
 * output.
 */
class ManualIT {
  private static final Pattern ROW = Pattern.compile("\\| `\\./run\\.sh (.*?)` \\| `(.*)` \\|");

  private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");

  static Stream<Object[]> exercises() throws IOException {
    return ROW.matcher(Files.readString(Shell.PROJECT.resolve("notes/tutorials.md")))
        .results()
        .map(row -> new Object[] {row.group(1), row.group(2)});
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void givesWhatTheManualSays(String args, String expected, @TempDir Path dir) throws Exception {
    Shell shell = new Shell(dir);
    Files.createSymbolicLink(shell.folder.resolve("inputs"), Shell.PROJECT.resolve("inputs"));
    assertThat(
            shell
                .run("shopt -s nullglob; mrtwins " + args + " 2>&1 && cat */part-*")
                .succeeded()
                .out())
        .contains(expected);
  }

  static Stream<Path> pagesWithSessions() throws IOException {
    List<Path> pages = new ArrayList<>();
    try (Stream<Path> notes = Files.walk(Shell.PROJECT.resolve("notes"))) {
      for (Path page :
          Stream.concat(
                  Stream.of(Shell.PROJECT.resolve("README.md")), notes.filter(Files::isRegularFile))
              .toList()) {
        if (SESSION.matcher(Files.readString(page)).find()) {
          pages.add(page);
        }
      }
    }
    return pages.stream();
  }

  /** A line of three dots stands for any lines. */
  @ParameterizedTest
  @MethodSource("pagesWithSessions")
  void printsWhatThePageShows(Path page, @TempDir Path dir) throws Exception {
    Shell shell = new Shell(dir);
    for (String name : List.of("inputs", "src", "run.sh")) {
      Files.createSymbolicLink(shell.folder.resolve(name), Shell.PROJECT.resolve(name));
    }
    for (MatchResult session : SESSION.matcher(Files.readString(page)).results().toList()) {
      for (String step : session.group(1).substring(2).split("(?m)^\\$ ")) {
        String[] commandAndOutput = step.split("\n", 2);
        String expected =
            Stream.of(commandAndOutput[1].split("(?m)^\\.\\.\\.\n", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(?s:.*)"));
        Outcome outcome = shell.run(commandAndOutput[0]);
        assertThat(outcome.out())
            .as("%s; stderr: %s", commandAndOutput[0], outcome.err())
            .matches(expected);
        assertThat(outcome.exitCode())
            .as(outcome.err())
            .isEqualTo(commandAndOutput[0].contains(" check ") ? 1 : 0);
      }
    }
  }
}
