package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.ReduceTally;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** The tuned reducer of both jobs: merges sorted runs, and gives blocks of finished lines. */
public class TallyReducer extends Reducer<Text, BytesWritable, Text, NullWritable> {
  private ReduceTally tally;

  @Override
  protected void setup(Context context) {
    tally =
        new ReduceTally(
            context.getConfiguration(), Contexts.output(context), Contexts.counters(context));
  }

  @Override
  protected void reduce(Text firstWord, Iterable<BytesWritable> runs, Context context)
      throws IOException {
    tally.add(firstWord, runs.iterator());
  }

  @Override
  protected void cleanup(Context context) throws IOException {
    tally.finish();
  }
}
