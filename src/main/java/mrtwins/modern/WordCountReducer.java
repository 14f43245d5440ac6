package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.JobSpec;
import mrtwins.job.Sum;
import mrtwins.job.Totals;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums all of a word's counts, and writes the word if it is frequent enough. */
public class WordCountReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
  private long minCount;

  @Override
  protected void setup(Context context) {
    minCount = JobSpec.load(context.getConfiguration()).minCount;
  }

  @Override
  protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
      throws IOException, InterruptedException {
    LongWritable total = Sum.of(counts.iterator());
    if (total.get() >= minCount) {
      context.write(word, total);
    }
    context.getCounter(Totals.DISTINCT_WORDS).increment(1);
  }
}
