package micro;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import mrtwins.shuffle.CutPoints;
import mrtwins.shuffle.Partitions;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What does it cost to partition a word, and how evenly are the words spread over 8 reducers? */
@State(Scope.Benchmark)
public class PartitionerCost {
  private static final int REDUCERS = 8;

  private final HashPartitioner<Text, Object> hash = new HashPartitioner<>();
  private final List<Text> words = new ArrayList<>();
  private Partitions ranges;

  @Setup
  public void prepare(Sample sample) throws IOException {
    CutPoints cutPoints = new CutPoints();
    Sample.whitespace()
        .words(
            sample.bytes,
            sample.bytes.length,
            (word, from, to) -> {
              words.add(new Text(Arrays.copyOfRange(word, from, to)));
              cutPoints.observe(word, from, to);
            });
    ranges = cutPoints.choose(REDUCERS);
  }

  /** The baseline. */
  @Benchmark
  public void hashPartitioner(Work work) {
    spread(word -> hash.getPartition(word, null, REDUCERS), work);
  }

  @Benchmark
  public void rangePartitioner(Work work) {
    spread(ranges::of, work);
  }

  private void spread(ToIntFunction<Text> partitioner, Work work) {
    long[] loads = new long[REDUCERS];
    for (Text word : words) {
      loads[partitioner.applyAsInt(word)]++;
    }
    work.words += words.size();
    work.inLargestPartition += Arrays.stream(loads).max().orElseThrow();
  }
}
