package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.Totals;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes each line once. An empty Text as the value would add a tab; NullWritable adds nothing. */
public class DedupReducer extends Reducer<Text, NullWritable, Text, NullWritable> {
  @Override
  protected void reduce(Text line, Iterable<NullWritable> copies, Context context)
      throws IOException, InterruptedException {
    context.write(line, NullWritable.get());
    context.getCounter(Totals.DISTINCT_LINES).increment(1);
  }
}
