package mrtwins.legacy;

import java.io.IOException;
import mrtwins.job.Totals;
import mrtwins.job.Words;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Gives {@code (word, 1)} for each word of a line. */
public class WordCountMapper extends MapReduceBase
    implements Mapper<LongWritable, Text, Text, LongWritable> {
  private static final LongWritable ONE = new LongWritable(1);

  private Words words;

  @Override
  public void configure(JobConf conf) {
    words = new Words(conf);
  }

  @Override
  public void map(
      LongWritable offset, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
      throws IOException {
    for (Text word : words.in(line)) {
      output.collect(word, ONE);
    }
    reporter.incrCounter(Totals.WORDS, words.size());
  }
}
