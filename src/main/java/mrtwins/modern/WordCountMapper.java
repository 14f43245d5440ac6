package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.Totals;
import mrtwins.job.Words;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Gives {@code (word, 1)} for each word of a line. */
public class WordCountMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
  private static final LongWritable ONE = new LongWritable(1);

  private Words words;

  @Override
  protected void setup(Context context) {
    words = new Words(context.getConfiguration());
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    for (Text word : words.in(line)) {
      context.write(word, ONE);
    }
    context.getCounter(Totals.WORDS).increment(words.size());
  }
}
