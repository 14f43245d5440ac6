package mrtwins.input;

import static mrtwins.support.Disk.bzip2;
import static mrtwins.support.Disk.gzip;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompressedFilesTest extends EveryVariant {
  private static final String NUMBERS =
      IntStream.range(0, 50_000).mapToObj(i -> i + "\n").collect(Collectors.joining());

  @Test
  void c29ReadsGzipAndBzip2() throws IOException {
    file("a.gz", gzip("fig\n"));
    file("b.bz2", bzip2("\uFEFFfig\n"));
    file("c", "fig\n");
    count(in, "--tokenizer", "whitespace").counted("fig=3");
  }

  @Test
  void c30ReadsJoinedStreams() throws IOException {
    file("a.gz", gzip("fig\n"), gzip("fig plum\n"));
    file("b.BZ2", bzip2("pear\n"), bzip2("pear\n"));
    count(in, "-Dmapreduce.input.fileinputformat.split.maxsize=20").counted("fig=2 pear=2 plum=1");
  }

  @Test
  void readsAheadInALongFileAndRefusesItsMissingEnd() throws IOException {
    String padding = " ".repeat(ReadAhead.BLOCK_BYTES / 1000);
    byte[] whole = gzip(("fig" + padding + "\n").repeat(4500));
    file("a.gz", whole);
    count(in).counted("fig=4500");
    file("a.gz", Arrays.copyOf(whole, whole.length - 9));
    assertRefused(List.of(in), "a.gz", "cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.gz", "a.bz2"})
  void c31RefusesDamage(String name) throws IOException {
    byte[] whole = name.endsWith("gz") ? gzip(NUMBERS) : bzip2(NUMBERS);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 0x55;
    file("b", "fig\n");
    for (byte[] damaged :
        List.of(
            Arrays.copyOf(whole, 9000),
            Arrays.copyOf(whole, whole.length - 3),
            Disk.bytes(whole, Arrays.copyOf(whole, 3)),
            flipped,
            Disk.bytes("plain text\n"),
            new byte[0])) {
      assertRefused(List.of(in), file(name, damaged).toString(), "cut short");
    }
  }
}
