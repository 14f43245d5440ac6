package mrtwins.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest extends EveryVariant {
  @Test
  void c01NeedsNoLastLineEnd() throws IOException {
    file("a", "fig plum\nfig");
    count(in).counted("fig=2 plum=1");
  }

  @Test
  void c02TakesEveryLineEnd() throws IOException {
    file("a", "fig\r\nfig\rfig\nplum\r\n");
    count(in).counted("fig=3 plum=1");
    assertThat(dedup(in).out()).isEqualTo("fig\nplum\n");
  }

  @Test
  void aCrlfAcrossBlocksIsOneLineEnd() throws IOException {
    file("a", "x".repeat(65_535) + "\r\n" + "fig\r\n".repeat(40_000));
    assertThat(dedup(in).out().lines().map(String::length)).containsExactly(3, 65_535);
  }

  @Test
  void c18TrimsAndAddsNothing() throws IOException {
    file("a", "a\tb\na\tb\nfig\nfig \nfig");
    assertThat(dedup(in).out()).isEqualTo("a\tb\nfig\nfig \n");
  }

  @Test
  void c19KeepsOneEmptyLine() throws IOException {
    file("a", "fig\n\n\n");
    file("b", "fig\r\n");
    assertThat(dedup(in).out()).isEqualTo("\nfig\n");
    assertThat(dedup(in, "--partitions", 3).out()).isEqualTo("\nfig\n");
  }

  @Test
  void c20GivesAnEmptyResultForAnEmptyFile() throws IOException {
    file("a");
    count(in).counted("");
    dedup(in, "-o", out).succeeded();
    assertThat(Disk.parts(out)).containsExactly("");
  }

  @Test
  void c33CountsALineOfNineMegabytes() throws IOException {
    file("a", "fig plum ".repeat(1_000_000));
    count(in).counted("fig=1000000 plum=1000000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--tokenizer=words", "--tokenizer=unicode", "--delimiter=，"})
  void cutsALongLineThatHasNoAsciiSeparator(String tokenizer) throws IOException {
    file("a", "松树，café，".repeat(30_000));
    count(in, tokenizer).counted("café=30000 松树=30000");
  }

  @Test
  void refusesAWordOrALineOverTheLimit() throws IOException {
    Path a = file("a", "fig\n", "x".repeat(17 << 20));
    count(in).refused(a.toString(), "word of more than 16 MiB at offset 4");
    dedup(in).refused("line of more than 16 MiB at offset 4");
  }

  @Test
  void c34CountsTheSameInAnySplits() throws IOException {
    file("a", "松树 fig\r\n".repeat(5000));
    count(in, "-Dmapreduce.input.fileinputformat.split.maxsize=1001", "--partitions", 2)
        .counted("fig=5000 松树=5000");
  }
}
