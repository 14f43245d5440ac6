package mrtwins.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.support.Shell;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the table of exercises in the manual. */
class ManualIT {
  private static final Pattern ROW = Pattern.compile("\\| `\\./run\\.sh (.*?)` \\| `(.*)` \\|");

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
}
