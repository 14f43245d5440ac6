package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.Locale;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Splits, lower-cases, counts and filters words, as four stages of one job. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
public class ChainedMappers extends Configured implements Tool {
  private static final String MINIMUM = "chain.minimum";

  public static class WordMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);
    private final Text word = new Text();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      StringTokenizer words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) {
        word.set(words.nextToken());
        context.write(word, ONE);
      }
    }
  }

  public static class LowerCaseMapper extends Mapper<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void map(Text word, LongWritable count, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(word.toString().toLowerCase(Locale.ROOT)), count);
    }
  }

  public static class SumReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable count : counts) {
        sum += count.get();
      }
      context.write(word, new LongWritable(sum));
    }
  }

  public static class FrequentMapper extends Mapper<Text, LongWritable, Text, LongWritable> {
    private long minimum;

    @Override
    protected void setup(Context context) {
      minimum = context.getConfiguration().getLong(MINIMUM, 1);
    }

    @Override
    protected void map(Text word, LongWritable count, Context context)
        throws IOException, InterruptedException {
      if (count.get() >= minimum) {
        context.write(word, count);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "chained mappers");
    job.setJarByClass(ChainedMappers.class);
    ChainMapper.addMapper(
        job,
        WordMapper.class,
        LongWritable.class,
        Text.class,
        Text.class,
        LongWritable.class,
        new Configuration(false));
    ChainMapper.addMapper(
        job,
        LowerCaseMapper.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        new Configuration(false));
    ChainReducer.setReducer(
        job,
        SumReducer.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        new Configuration(false));
    Configuration filter = new Configuration(false);
    filter.setLong(MINIMUM, 2);
    ChainReducer.addMapper(
        job,
        FrequentMapper.class,
        Text.class,
        LongWritable.class,
        Text.class,
        LongWritable.class,
        filter);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ChainedMappers(), args));
  }
}
