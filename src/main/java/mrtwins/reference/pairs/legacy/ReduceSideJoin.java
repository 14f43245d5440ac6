package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.lib.MultipleInputs;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Joins {@code first.txt} and {@code second.txt} of the input folder on their first field. */
public class ReduceSideJoin extends Configured implements Tool {
  private static final String LEFT = "L";
  private static final String RIGHT = "R";

  public static class LeftMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ", 2);
      output.collect(new Text(fields[0]), new Text(LEFT + fields[1]));
    }
  }

  public static class RightMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ", 2);
      output.collect(new Text(fields[0]), new Text(RIGHT + fields[1]));
    }
  }

  public static class JoinReducer extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      // The values can be read only once, and come in no set order.
      List<String> left = new ArrayList<>();
      List<String> right = new ArrayList<>();
      while (values.hasNext()) {
        String tagged = values.next().toString();
        (tagged.startsWith(LEFT) ? left : right).add(tagged.substring(1));
      }
      Collections.sort(left);
      Collections.sort(right);
      for (String first : left) {
        for (String second : right) {
          output.collect(key, new Text(first + "\t" + second));
        }
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), ReduceSideJoin.class);
    conf.setJobName("reduce-side join");
    MultipleInputs.addInputPath(
        conf, new Path(args[0], "first.txt"), TextInputFormat.class, LeftMapper.class);
    MultipleInputs.addInputPath(
        conf, new Path(args[0], "second.txt"), TextInputFormat.class, RightMapper.class);
    conf.setReducerClass(JoinReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ReduceSideJoin(), args));
  }
}
