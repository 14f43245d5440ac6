package mrtwins.tally;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mrtwins.shuffle.Emitter;
import mrtwins.shuffle.Partitions;
import mrtwins.shuffle.RunCutter;
import mrtwins.support.Disk;
import mrtwins.text.TextRules;
import mrtwins.text.Tokenizer;
import mrtwins.text.TokenizerName;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table, its sort, the runs and their merge, against a TreeMap. Words are any bytes. */
class TallyTest {
  private record Run(String firstWord, byte[] body) {}

  @Property(tries = 100, seed = "1")
  void mergedRunsHoldEveryCount(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 21) int budgetBits) throws IOException {
    Random random = new Random(seed);
    List<String> words = Stream.generate(() -> word(random)).limit(random.nextInt(20_000)).toList();

    assertThat(merged(Tokenizer.lines(), words, budgetBits)).isEqualTo(counted(words.stream()));
  }

  @Property(tries = 50, seed = "2")
  void splitChunksAddUpWithThoseThatStayWhole(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 21) int budgetBits) throws IOException {
    Random random = new Random(seed);
    List<String> parts =
        List.of("a", "A", "b", "'", "longerthanaslot", "LongerThanASlot", "x".repeat(900));
    List<String> chunks =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(1, 6), 0, parts.size())
                        .mapToObj(parts::get)
                        .collect(Collectors.joining()))
            .limit(random.nextInt(3000))
            .toList();
    TextRules rules = new TextRules(TokenizerName.REGEX, "[a-zA-Z]+", true, false);

    assertThat(merged(Tokenizer.of(rules, List.of("b")), chunks, budgetBits))
        .isEqualTo(
            counted(
                chunks.stream()
                    .flatMap(chunk -> Stream.of(chunk.toLowerCase(Locale.ROOT).split("'")))
                    .filter(word -> !word.isEmpty() && !word.equals("b"))));
  }

  private static List<Map.Entry<String, Long>> counted(Stream<String> words) {
    Map<String, Long> counts = new TreeMap<>();
    words.forEach(word -> counts.merge(word, 1L, Long::sum));
    return List.copyOf(counts.entrySet());
  }

  private static List<Map.Entry<String, Long>> merged(
      Tokenizer tokenizer, List<String> lines, int budgetBits) throws IOException {
    List<Run> runs = new ArrayList<>();
    Emitter<Text, BytesWritable> shuffle =
        (key, value) ->
            runs.add(new Run(new String(key.copyBytes(), ISO_8859_1), value.copyBytes()));
    Tally tally =
        new Tally(
            tokenizer,
            1L << budgetBits,
            () -> new RunCutter(Partitions.hashed(1), 1L << budgetBits, shuffle));
    byte[] text =
        lines.stream().map(line -> line + "\n").collect(Collectors.joining()).getBytes(ISO_8859_1);
    tally.add(text, text.length);
    tally.finish();

    List<Map.Entry<String, Long>> merged = new ArrayList<>();
    RunMerger merger =
        new RunMerger(
            (word, from, to, count) ->
                merged.add(Map.entry(new String(word, from, to - from, ISO_8859_1), count)));
    runs.sort(Comparator.comparing(Run::firstWord));
    for (Run run : runs) {
      merger.add(
          run.firstWord().getBytes(ISO_8859_1),
          run.firstWord().length(),
          run.body(),
          run.body().length);
    }
    merger.finish();
    return merged;
  }

  @Test
  void flushesWhenItsBudgetIsUsedUp() throws IOException {
    assertThat(flushesOf(IntStream.range(0, 100_000), "", 100 << 20)).isOne();
    assertThat(flushesOf(IntStream.range(0, 100_000), "", 1 << 20)).isBetween(10L, 40L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "longer than a slot "})
  void staysSmallOnlyWhileGrowingWouldNotPay(String prefix) throws IOException {
    long budget = 400 << 20;
    IntStream allNew = IntStream.range(0, 3_000_000);
    assertThat(flushesOf(allNew, prefix, budget)).isGreaterThan(15);
    IntStream comingBack = IntStream.range(0, 3_000_000).map(i -> i % 200_000);
    assertThat(flushesOf(comingBack, prefix, budget)).isBetween(2L, 8L);
    IntStream mostlyRepeats = IntStream.range(0, 3_000_000).map(i -> i / 5);
    assertThat(flushesOf(mostlyRepeats, prefix, budget)).isOne();
  }

  @Test
  void growsAfterOneFlushIfChunksMustBeSplit() throws IOException {
    TextRules lowercase = new TextRules(TokenizerName.WHITESPACE, "", true, false);
    Totals ofChunks = new Totals();
    Tally tally =
        new Tally(
            Tokenizer.of(lowercase, List.of()),
            400 << 20,
            List.<FlushSink>of(new Totals(), ofChunks).iterator()::next);
    byte[] text = lines(IntStream.range(0, 1_000_000), "");
    tally.add(text, text.length);
    tally.finish();
    assertThat(ofChunks.flushes).isEqualTo(2);
  }

  @Test
  void flushesBeforeAShortWordsCountOverflows() throws IOException {
    Totals sink = new Totals();
    CountTable table = new CountTable(1 << 20);
    WordBatch batch = new WordBatch();
    for (int i = 0; i < 100; i++) {
      batch.add(Disk.bytes("ox"), 0, 2, 1L << 32);
      if (batch.isFull()) {
        table.addAll(batch);
      }
      if (table.isFull()) {
        table.flush(sink);
      }
    }
    table.addAll(batch);
    table.flush(sink);

    assertThat(sink.words).isEqualTo(100L << 32);
  }

  private static long flushesOf(IntStream numbers, String prefix, long budget) throws IOException {
    RunCutter cutter = new RunCutter(Partitions.hashed(1), budget, (key, value) -> {});
    Tally tally = new Tally(Tokenizer.lines(), budget, () -> cutter);
    byte[] text = lines(numbers, prefix);
    tally.add(text, text.length);
    tally.finish();
    return cutter.flushes();
  }

  private static byte[] lines(IntStream numbers, String prefix) {
    return Disk.bytes(numbers.mapToObj(i -> prefix + i + "\n").collect(Collectors.joining()));
  }

  private static final class Totals implements FlushSink {
    long words;
    int flushes;

    @Override
    public void accept(byte[] word, int from, int to, long count) {
      words += count;
    }

    @Override
    public void endFlush() {
      flushes++;
    }
  }

  /** Long shared prefixes, NUL and high bytes, and every length around 7, 8, 11 and 12. */
  private static String word(Random random) {
    StringBuilder word =
        new StringBuilder(
            "p".repeat(random.nextInt(4) == 0 ? random.nextInt(70) : random.nextInt(3) * 6));
    for (int left = random.nextInt(6); left > 0; left--) {
      word.append("\0\1p\u007F\u0080\u00FF".charAt(random.nextInt(6)));
    }
    return word.toString();
  }
}
