package mrtwins.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mrtwins.console.Display;
import mrtwins.input.BlockReader;
import mrtwins.input.Inputs;
import mrtwins.input.Piece;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import mrtwins.output.Parts;
import mrtwins.text.Utf8;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.hadoop.conf.Configuration;

/**
 * A result in two numbers: how many words (or distinct lines) it stands for, and the sum of their
 * 64-bit hashes. The sum over the input's words equals the sum over the output's, each times its
 * count, so checking a count takes no table.
 */
record Fingerprint(long items, long hashSum) {
  /** The independent count. It shares only the reading of files with the jobs. */
  static Fingerprint ofInput(JobSpec spec, Inputs inputs, Configuration conf) throws IOException {
    Sums sums = new Sums();
    LongStream.Builder lineHashes = LongStream.builder();
    Consumer<String> lines =
        spec.kind == JobKind.DEDUP
            ? line -> lineHashes.add(hash(Utf8.encode(line)))
            : PlainWords.of(
                spec.rules, word -> sums.add(Utf8.encode(word), word.isEmpty() ? 0 : 1));
    List<Piece> files = inputs.files.stream().map(Piece::whole).toList();
    try (BlockReader blocks =
        new BlockReader(files, spec.decoding, spec.tokenizer(List.of()), conf)) {
      while (blocks.next()) {
        Utf8.decode(blocks.bytes(), 0, blocks.length()).lines().forEach(lines);
      }
    }
    long[] sorted = lineHashes.build().sorted().toArray();
    IntStream.range(0, sorted.length)
        .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
        .forEach(i -> sums.add(sorted[i], 1));
    return sums.fingerprint();
  }

  /** What is wrong with an output, if anything. */
  Optional<String> faultIn(Parts parts, JobKind kind) throws IOException {
    Sums sums = new Sums();
    byte[][] previous = new byte[1][];
    long[] outOfOrder = {0};
    try {
      parts.merge(
          kind == JobKind.COUNT,
          (text, from, to, count) -> {
            byte[] word = Arrays.copyOfRange(text, from, to);
            outOfOrder[0] += Arrays.compareUnsigned(previous[0], word) < 0 ? 0 : 1;
            previous[0] = word;
            sums.add(word, count);
          });
    } catch (IndexOutOfBoundsException noTab) {
      return Optional.of("Wrong output: a line is not a word and a count.");
    }
    if (outOfOrder[0] > 0) {
      return Optional.of(
          "Wrong output: " + Display.amount(outOfOrder[0], "key") + " repeated or out of order.");
    }
    return equals(sums.fingerprint())
        ? Optional.empty()
        : Optional.of(
            "Wrong output: its %s %s are not the %s of the independent count."
                .formatted(Display.number(sums.items), Names.of(kind.all), Display.number(items)));
  }

  private static long hash(byte[] bytes) {
    return MurmurHash3.hash128x64(bytes, 0, bytes.length, 1)[0];
  }

  private static final class Sums {
    private long items;
    private long hashSum;

    void add(byte[] word, long count) {
      add(hash(word), count);
    }

    void add(long hash, long count) {
      items += count;
      hashSum += hash * count;
    }

    Fingerprint fingerprint() {
      return new Fingerprint(items, hashSum);
    }
  }
}
