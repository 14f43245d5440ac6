package mrtwins.modern;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Drops the copies of a line within one map task. */
public class DedupCombiner extends Reducer<Text, NullWritable, Text, NullWritable> {
  @Override
  protected void reduce(Text line, Iterable<NullWritable> copies, Context context)
      throws IOException, InterruptedException {
    context.write(line, NullWritable.get());
  }
}
