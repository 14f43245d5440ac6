package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.Totals;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Makes each line a key, so that the shuffle brings its copies together. */
public class DedupMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    context.write(line, NullWritable.get());
    context.getCounter(Totals.LINES).increment(1);
  }
}
