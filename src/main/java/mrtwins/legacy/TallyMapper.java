package mrtwins.legacy;

import java.io.IOException;
import mrtwins.job.MapTally;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.jspecify.annotations.Nullable;

/** The tuned mapper of both jobs: counts blocks of text in a table, and gives sorted runs. */
public class TallyMapper extends MapReduceBase
    implements Mapper<LongWritable, Text, Text, BytesWritable> {
  private JobConf conf;
  private @Nullable MapTally tally;

  @Override
  public void configure(JobConf conf) {
    this.conf = conf;
  }

  @Override
  public void map(
      LongWritable offset,
      Text block,
      OutputCollector<Text, BytesWritable> output,
      Reporter reporter)
      throws IOException {
    if (tally == null) { // Only map is given the collector, which close needs too.
      tally = new MapTally(conf, output::collect, reporter::incrCounter);
    }
    tally.add(block);
  }

  @Override
  public void close() throws IOException {
    if (tally != null) {
      tally.finish();
    }
  }
}
