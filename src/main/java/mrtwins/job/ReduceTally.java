package mrtwins.job;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.output.LineBlocks;
import mrtwins.shuffle.Emitter;
import mrtwins.tally.RunMerger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;

/** The reduce side of the tuned path: sorted runs in, blocks of finished lines out. */
public final class ReduceTally {
  static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";

  private final JobSpec spec;
  private final Counting counters;
  private final LineBlocks lines;
  private final RunMerger merger = new RunMerger(this::write);
  private long distinct;
  private boolean intact = true;

  public ReduceTally(Configuration conf, Emitter<Text, NullWritable> output, Counting counters) {
    this.spec = JobSpec.load(conf);
    this.counters = counters;
    this.lines =
        new LineBlocks(spec.kind == JobKind.COUNT ? conf.get(SEPARATOR, "\t") : null, output);
  }

  public void add(Text firstWord, Iterator<BytesWritable> runs) throws IOException {
    intact = false;
    while (runs.hasNext()) {
      BytesWritable run = runs.next();
      merger.add(firstWord.getBytes(), firstWord.getLength(), run.getBytes(), run.getLength());
    }
    intact = true;
  }

  /** Hadoop calls this after a failure too, even its own, when it could only hide the error. */
  public void finish() throws IOException {
    if (!intact) {
      return;
    }
    intact = false;
    merger.finish();
    lines.flush();
    counters.add(spec.kind.distinct, distinct);
  }

  private void write(byte[] word, int from, int to, long count) throws IOException {
    distinct++;
    if (count >= spec.minCount) {
      lines.accept(word, from, to, count);
    }
  }
}
