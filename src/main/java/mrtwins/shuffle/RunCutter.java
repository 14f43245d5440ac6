package mrtwins.shuffle;

import java.io.IOException;
import java.util.Arrays;
import mrtwins.tally.FlushSink;
import mrtwins.tally.RunBuilder;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/**
 * Turns flushes into records: runs keyed by their first word. Hadoop routes a run by that key
 * alone, so words are partitioned before they are packed.
 */
public final class RunCutter implements FlushSink {
  private static final int MIN_RUN_BYTES = 256;
  private static final int MAX_RUN_BYTES = 64 << 10;

  private final Partitions partitions;
  private final long memoryShare;
  private final Emitter<Text, BytesWritable> output;
  private final RunBuilder[] runs;
  private final Text key = new Text();
  private final BytesWritable value = new BytesWritable();
  private int partition;
  private int runBytes;
  private long flushes;
  private long words;
  private long wordsBeforeFlush;

  /** {@code memoryShare} is what a reducer may spend on the runs of this cutter. */
  public RunCutter(Partitions partitions, long memoryShare, Emitter<Text, BytesWritable> output) {
    this.partitions = partitions;
    this.memoryShare = memoryShare;
    this.output = output;
    this.runs = new RunBuilder[partitions.count()];
    Arrays.setAll(runs, unused -> new RunBuilder());
    this.runBytes = nextRunBytes();
  }

  @Override
  public void accept(byte[] word, int from, int to, long count) throws IOException {
    partition = partitions.following(partition, word, from, to);
    RunBuilder run = runs[partition];
    if (run.weight() + to - from > runBytes) {
      run.finish(this::emit);
    }
    run.add(word, from, to, count);
    words += count;
  }

  @Override
  public void endFlush() throws IOException {
    for (RunBuilder run : runs) {
      run.finish(this::emit);
    }
    partition = 0;
    if (words > wordsBeforeFlush) {
      wordsBeforeFlush = words;
      flushes++;
      runBytes = nextRunBytes();
    }
  }

  public long flushes() {
    return flushes;
  }

  /** The sum of all counts so far. */
  public long words() {
    return words;
  }

  /**
   * A reducer holds one run of each flush, and nobody knows how many flushes will come. With the
   * nth at 1/(8n) of the share, the first 1,600 together stay within it.
   */
  private int nextRunBytes() {
    long affordable = memoryShare / Math.max(8 * (flushes + 1), runs.length);
    return (int) Math.max(MIN_RUN_BYTES, Math.min(MAX_RUN_BYTES, affordable));
  }

  private void emit(byte[] firstWord, int from, int to, byte[] body, int bodyLength)
      throws IOException {
    key.set(firstWord, from, to - from);
    value.set(body, 0, bodyLength);
    output.emit(key, value);
  }
}
