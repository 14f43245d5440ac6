package mrtwins.legacy;

import java.io.IOException;
import mrtwins.job.Totals;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Makes each line a key, so that the shuffle brings its copies together. */
public class DedupMapper extends MapReduceBase
    implements Mapper<LongWritable, Text, Text, NullWritable> {
  @Override
  public void map(
      LongWritable offset, Text line, OutputCollector<Text, NullWritable> output, Reporter reporter)
      throws IOException {
    output.collect(line, NullWritable.get());
    reporter.incrCounter(Totals.LINES, 1);
  }
}
