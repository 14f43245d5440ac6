package mrtwins.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rough treatment, after which nothing is lost and nothing lies about. */
@Tag("full")
class StressIT {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path dir) throws Exception {
    shell = new Shell(dir);
    shell.run("seq 3000000 >large && echo old >small && mrtwins count small -o out").succeeded();
  }

  /**
   * Each phase is known by a file that it makes. A shell's background jobs ignore INT, but for "set
   * -m".
   */
  @ParameterizedTest
  @CsvSource({
    "INT, *.lock", "INT, job.xml", "INT, spill0.out", "INT, part-r-00000",
    "KILL, *.lock", "KILL, job.xml", "KILL, spill0.out", "KILL, part-r-00000"
  })
  void survivesASignalInEachPhase(String signal, String sign) throws Exception {
    Map<Path, String> before = Disk.snapshot(shell.folder.resolve("out"));
    shell
        .with("SIGNAL", signal)
        .with("SIGN", sign)
        .with("TEMP", shell.temp)
        .run(
            """
            set -m
            mrtwins count large --combiner none --partitions 2 -o out --overwrite &
            until find "$TEMP" .out.mrtwins -name "$SIGN" 2>/dev/null | grep -q .; do
              kill -0 $! || exit 1
              sleep 0.01
            done
            kill -$SIGNAL $!
            ! wait $!
            """)
        .succeeded();

    assertThat(Disk.snapshot(shell.folder.resolve("out"))).isEqualTo(before);
    if (signal.equals("KILL")) {
      shell.run("mrtwins count small -o out --overwrite").succeeded();
    }
    assertThat(Disk.names(shell.temp)).isEmpty();
    assertThat(Disk.names(shell.folder)).containsExactly("large", "out", "small");
  }

  @Test
  void eightRunsAtOnceEachGetTheirOwnResult() throws Exception {
    shell
        .run(
            """
            for i in {1..8}; do seq ${i}0000 | mrtwins dedup - -o out$i & done
            wait
            for i in {1..8}; do seq ${i}0000 | LC_ALL=C sort | cmp - <(cat out$i/part-*) || exit 1; done
            """)
        .succeeded();

    assertThat(Disk.names(shell.temp)).isEmpty();
  }

  @Test
  void runsWhenTheTemporaryFolderHasASpace() throws Exception {
    Path spaced = Files.createDirectory(shell.temp.resolve("My Files, old"));

    shell
        .with("JAVA_OPTS", "")
        .with("JAVA_TOOL_OPTIONS", "'-Djava.io.tmpdir=" + spaced + "'")
        .run("mrtwins count small")
        .counted("old=1");
  }
}
