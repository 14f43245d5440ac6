package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts the first {@code head.lines} lines of each split, and reads no further. */
public class MapLoop extends Configured implements Tool {
  private static final String LINES = "head.lines";

  public static class HeadRunner implements MapRunnable<LongWritable, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);
    private int limit;

    @Override
    public void configure(JobConf conf) {
      limit = conf.getInt(LINES, 2);
    }

    @Override
    public void run(
        RecordReader<LongWritable, Text> input,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      LongWritable offset = input.createKey();
      Text line = input.createValue();
      for (int read = 0; read < limit && input.next(offset, line); read++) {
        output.collect(line, ONE);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), MapLoop.class);
    conf.setJobName("map loop");
    conf.setMapRunnerClass(HeadRunner.class);
    // One split for each small file, on a cluster too.
    conf.setNumMapTasks(1);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new MapLoop(), args));
  }
}
