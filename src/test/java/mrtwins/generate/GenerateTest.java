package mrtwins.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 7, 100, 1001, 65_537})
  void givesExactlyTheSizeAsValidText(int size) throws IOException {
    byte[] text = Cli.run("generate", "--size", size, "--chinese", 0.5).succeeded().stdout();
    assertThat(text).hasSize(size);
    assertThat(UTF_8.newDecoder().decode(ByteBuffer.wrap(text)).toString()).matches("(?s)(.*\n)?");
  }

  @Test
  void theSeedDecidesTheBytes() {
    assertThat(generate("--seed", 5))
        .isEqualTo(generate("--seed", 5))
        .isNotEqualTo(generate("--seed", 6));
  }

  @Test
  void followsZipfOverTheVocabulary() {
    List<Long> counts =
        Oracle.counts(Oracle.whitespace(generate("--vocabulary", 676, "--duplicates", 0)))
            .values()
            .stream()
            .sorted(Comparator.reverseOrder())
            .toList();
    assertThat(counts).hasSize(676);
    assertThat((double) counts.get(0) / counts.get(9)).isCloseTo(10, within(0.7));
  }

  @Test
  void meetsItsMeansAndShares() {
    String latin =
        generate("--skew", 0, "--word-length", 9, "--line-length", 20, "--duplicates", 0.3);
    List<String> words = Oracle.whitespace(latin);
    double lines = latin.lines().count();
    assertThat(words.stream().mapToInt(String::length).average().orElseThrow())
        .isCloseTo(9, within(0.2));
    assertThat(words.size() / lines).isCloseTo(20, within(1.0));
    assertThat(1 - latin.lines().distinct().count() / lines).isCloseTo(0.3, within(0.03));

    String mixed = generate("--chinese", 0.25);
    assertThat(
            (double) mixed.lines().filter(line -> line.matches("[\\p{IsHan}，]+")).count()
                / mixed.lines().count())
        .isCloseTo(0.25, within(0.02));
  }

  @Test
  void replacesAFileOnlyWhenAsked(@TempDir Path dir) throws IOException {
    Path file = Disk.write(dir.resolve("a"), "mine");
    Cli.run("generate", "-o", file).refused("--overwrite");
    Cli.run("generate", "--size", "1KiB", "-o", file, "--overwrite").succeeded();
    assertThat(file).hasSize(1024);
    assertThat(Disk.names(dir)).containsExactly("a");
  }

  private static String generate(Object... options) {
    return Cli.run("generate", "--size", "2MB", options).succeeded().out();
  }
}
