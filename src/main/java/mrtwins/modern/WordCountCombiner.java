package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.Sum;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums part of a word's counts. It may run any number of times, so it drops and counts nothing. */
public class WordCountCombiner extends Reducer<Text, LongWritable, Text, LongWritable> {
  @Override
  protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
      throws IOException, InterruptedException {
    context.write(word, Sum.of(counts.iterator()));
  }
}
