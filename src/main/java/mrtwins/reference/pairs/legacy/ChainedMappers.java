package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.ChainMapper;
import org.apache.hadoop.mapred.lib.ChainReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Splits, lower-cases, counts and filters words, as four stages of one job. */
public class ChainedMappers extends Configured implements Tool {
  private static final String MINIMUM = "chain.minimum";

  public static class WordMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);
    private final Text word = new Text();

    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      StringTokenizer words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) {
        word.set(words.nextToken());
        output.collect(word, ONE);
      }
    }
  }

  public static class LowerCaseMapper extends MapReduceBase
      implements Mapper<Text, LongWritable, Text, LongWritable> {
    @Override
    public void map(
        Text word,
        LongWritable count,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(new Text(word.toString().toLowerCase(Locale.ROOT)), count);
    }
  }

  public static class SumReducer extends MapReduceBase
      implements Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    public void reduce(
        Text word,
        Iterator<LongWritable> counts,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      long sum = 0;
      while (counts.hasNext()) {
        sum += counts.next().get();
      }
      output.collect(word, new LongWritable(sum));
    }
  }

  public static class FrequentMapper extends MapReduceBase
      implements Mapper<Text, LongWritable, Text, LongWritable> {
    private long minimum;

    @Override
    public void configure(JobConf conf) {
      minimum = conf.getLong(MINIMUM, 1);
    }

    @Override
    public void map(
        Text word,
        LongWritable count,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      if (count.get() >= minimum) {
        output.collect(word, count);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), ChainedMappers.class);
    conf.setJobName("chained mappers");
    ChainMapper.addMapper(
        conf,
        WordMapper.class,
        LongWritable.class,
        Text.class,
        Text.class,
        LongWritable.class,
        true,
        new JobConf(false));
    ChainMapper.addMapper(
        conf,
        LowerCaseMapper.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        true,
        new JobConf(false));
    ChainReducer.setReducer(
        conf,
        SumReducer.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        true,
        new JobConf(false));
    JobConf filter = new JobConf(false);
    filter.setLong(MINIMUM, 2);
    ChainReducer.addMapper(
        conf,
        FrequentMapper.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        true,
        filter);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ChainedMappers(), args));
  }
}
