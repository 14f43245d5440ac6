package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.job.Totals;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Writes each line once. An empty Text as the value would add a tab; NullWritable adds nothing. */
public class DedupReducer extends MapReduceBase
    implements Reducer<Text, NullWritable, Text, NullWritable> {
  @Override
  public void reduce(
      Text line,
      Iterator<NullWritable> copies,
      OutputCollector<Text, NullWritable> output,
      Reporter reporter)
      throws IOException {
    output.collect(line, NullWritable.get());
    reporter.incrCounter(Totals.DISTINCT_LINES, 1);
  }
}
