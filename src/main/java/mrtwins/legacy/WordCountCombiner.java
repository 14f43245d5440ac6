package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.job.Sum;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Sums part of a word's counts. It may run any number of times, so it drops and counts nothing. */
public class WordCountCombiner extends MapReduceBase
    implements Reducer<Text, LongWritable, Text, LongWritable> {
  @Override
  public void reduce(
      Text word,
      Iterator<LongWritable> counts,
      OutputCollector<Text, LongWritable> output,
      Reporter reporter)
      throws IOException {
    output.collect(word, Sum.of(counts));
  }
}
