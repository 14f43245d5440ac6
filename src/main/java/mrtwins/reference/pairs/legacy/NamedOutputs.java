package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.Iterator;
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
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words, and writes those that occur more than once to files of their own. */
public class NamedOutputs extends Configured implements Tool {
  private static final String REPEATED = "repeated";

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

  public static class RoutingReducer extends MapReduceBase
      implements Reducer<Text, LongWritable, Text, LongWritable> {
    @SuppressWarnings("NullAway.Init")
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf conf) {
      outputs = new MultipleOutputs(conf);
    }

    @SuppressWarnings("unchecked") // getCollector returns a raw type.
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
      if (sum > 1) {
        outputs.getCollector(REPEATED, reporter).collect(word, new LongWritable(sum));
      } else {
        output.collect(word, new LongWritable(sum));
      }
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), NamedOutputs.class);
    conf.setJobName("named outputs");
    conf.setMapperClass(WordMapper.class);
    conf.setReducerClass(RoutingReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    MultipleOutputs.addNamedOutput(
        conf, REPEATED, TextOutputFormat.class, Text.class, LongWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new NamedOutputs(), args));
  }
}
