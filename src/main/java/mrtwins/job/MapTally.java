package mrtwins.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrtwins.shuffle.Emitter;
import mrtwins.shuffle.Partitions;
import mrtwins.shuffle.RunCutter;
import mrtwins.tally.Tally;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/** The map side of the tuned path: blocks of text in, sorted runs out. */
public final class MapTally {
  /** The memory of one map task's tables, and of the runs that one reducer holds. */
  public static final String BUDGET = "mrtwins.table.bytes";

  /** A larger table misses the processor's caches more than it saves in flushes. */
  public static final long MAX_USEFUL_BUDGET = 192 << 20;

  private final List<RunCutter> cutters = new ArrayList<>();
  private final JobKind kind;
  private final Counting counters;
  private final Tally tally;
  private boolean intact = true;

  public MapTally(Configuration conf, Emitter<Text, BytesWritable> output, Counting counters) {
    long budget =
        conf.getLongBytes(
            BUDGET, Math.min(MAX_USEFUL_BUDGET, Runtime.getRuntime().maxMemory() / 3));
    long reducerShare = budget / (2L * conf.getInt("mapreduce.job.maps", 1));
    Partitions partitions = Partitions.load(conf);
    this.kind = JobSpec.load(conf).kind;
    this.counters = counters;
    this.tally =
        new Tally(
            Words.tokenizerOfTask(conf),
            budget,
            () -> {
              RunCutter cutter = new RunCutter(partitions, reducerShare, output);
              cutters.add(cutter);
              return cutter;
            });
  }

  public void add(Text block) throws IOException {
    intact = false;
    tally.add(block.getBytes(), block.getLength());
    intact = true;
  }

  /** Hadoop calls this after a failure too, when a second error would hide the first. */
  public void finish() throws IOException {
    if (!intact) {
      return;
    }
    tally.finish();
    for (RunCutter cutter : cutters) {
      counters.add(kind.all, cutter.words());
      counters.add(Totals.TABLE_FLUSHES, cutter.flushes());
    }
  }
}
