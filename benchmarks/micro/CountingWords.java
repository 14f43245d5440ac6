package micro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import mrtwins.job.MapTally;
import mrtwins.tally.CountTable;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * How does the count table compare with a HashMap? Both get the same words from the same tokenizer.
 */
public class CountingWords {
  /** The baseline: the usual in-mapper combiner. */
  @Benchmark
  public Object hashMap(Sample sample, Work work) throws IOException {
    Map<String, long[]> counts = new HashMap<>();
    Sample.whitespace()
        .words(
            sample.bytes,
            sample.bytes.length,
            (word, from, to) ->
                counts
                    .computeIfAbsent(
                        new String(word, from, to - from, UTF_8), unused -> new long[1])[0]++);
    work.add(sample);
    return counts;
  }

  @Benchmark
  public Object countTable(Sample sample, Work work) throws IOException {
    CountTable counts = new CountTable(MapTally.MAX_USEFUL_BUDGET);
    Sample.whitespace().chunks(sample.bytes, sample.bytes.length, counts::addAll);
    work.add(sample);
    return counts;
  }
}
