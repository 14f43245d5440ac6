package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.job.JobSpec;
import mrtwins.job.Sum;
import mrtwins.job.Totals;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Sums all of a word's counts, and writes the word if it is frequent enough. */
public class WordCountReducer extends MapReduceBase
    implements Reducer<Text, LongWritable, Text, LongWritable> {
  private long minCount;

  @Override
  public void configure(JobConf conf) {
    minCount = JobSpec.load(conf).minCount;
  }

  @Override
  public void reduce(
      Text word,
      Iterator<LongWritable> counts,
      OutputCollector<Text, LongWritable> output,
      Reporter reporter)
      throws IOException {
    LongWritable total = Sum.of(counts);
    if (total.get() >= minCount) {
      output.collect(word, total);
    }
    reporter.incrCounter(Totals.DISTINCT_WORDS, 1);
  }
}
