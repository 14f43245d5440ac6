package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.MapTally;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** The tuned mapper of both jobs: counts blocks of text in a table, and gives sorted runs. */
public class TallyMapper extends Mapper<LongWritable, Text, Text, BytesWritable> {
  private MapTally tally;

  @Override
  protected void setup(Context context) {
    tally =
        new MapTally(
            context.getConfiguration(), Contexts.output(context), Contexts.counters(context));
  }

  @Override
  protected void map(LongWritable offset, Text block, Context context) throws IOException {
    tally.add(block);
  }

  @Override
  protected void cleanup(Context context) throws IOException {
    tally.finish();
  }
}
