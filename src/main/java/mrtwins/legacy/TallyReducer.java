package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.job.ReduceTally;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.jspecify.annotations.Nullable;

/** The tuned reducer of both jobs: merges sorted runs, and gives blocks of finished lines. */
public class TallyReducer extends MapReduceBase
    implements Reducer<Text, BytesWritable, Text, NullWritable> {
  private JobConf conf;
  private @Nullable ReduceTally tally;

  @Override
  public void configure(JobConf conf) {
    this.conf = conf;
  }

  @Override
  public void reduce(
      Text firstWord,
      Iterator<BytesWritable> runs,
      OutputCollector<Text, NullWritable> output,
      Reporter reporter)
      throws IOException {
    if (tally == null) { // Only reduce is given the collector, which close needs too.
      tally = new ReduceTally(conf, output::collect, reporter::incrCounter);
    }
    tally.add(firstWord, runs);
  }

  @Override
  public void close() throws IOException {
    if (tally != null) {
      tally.finish();
    }
  }
}
