package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Drops the copies of a line within one map task. */
public class DedupCombiner extends MapReduceBase
    implements Reducer<Text, NullWritable, Text, NullWritable> {
  @Override
  public void reduce(
      Text line,
      Iterator<NullWritable> copies,
      OutputCollector<Text, NullWritable> output,
      Reporter reporter)
      throws IOException {
    output.collect(line, NullWritable.get());
  }
}
