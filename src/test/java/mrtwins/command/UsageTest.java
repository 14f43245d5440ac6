package mrtwins.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  private static final Path HELLO = Shell.PROJECT.resolve("inputs/hello");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count --api old                           | legacy, modern
          count --partitions 0                      | from 1 to 10,000
          count -Dmapreduce.job.reduces=0           | from 1 to 10,000
          count --top 0                             | --top
          count --min-count 0                       | --min-count
          count --tokenizer regex                   | needs --pattern
          count --pattern (                         | Unclosed group
          count --tokenizer words --delimiter ;     | only with --tokenizer delimiter
          count --stop-words missing.txt            | missing.txt
          count -conf missing.xml                   | missing.xml
          count --format csv -o unused              | printed result
          dedup --lowercase                         | --lowercase
          compare dedup --lowercase                 | whole lines
          compare sort                              | count, dedup
          cuont                                     | count
          """)
  void refusesWrongUsage(String args, String mention) {
    Cli.run(args.split(" "), HELLO).refused(mention);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"count", "dedup", "compare", "trace", "cluster", "fs", "generate", "bench"})
  void helpHasAnExample(String command) {
    assertThat(Cli.run(command, "--help").succeeded().out())
        .contains("Example", "  mrtwins " + command + " ");
  }

  @Test
  void obeysASettingsFileOfAnyNameAndItsReferencesToDefaults(@TempDir Path own) throws IOException {
    Path text = Disk.write(own.resolve("text"), "fig");
    String file =
        "<configuration><property><name>mapreduce.task.io.sort.mb</name><value>%s</value></property></configuration>";

    Cli.run(
            "count",
            text,
            "-conf",
            Disk.write(own.resolve("team-default.xml"), file.formatted(99999)))
        .failed("99999");
    Cli.run(
            "count",
            text,
            "-conf",
            Disk.write(own.resolve("team.xml"), file.formatted("${ipc.client.kill.max}")))
        .counted("fig=1");
  }
}
