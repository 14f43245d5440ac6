package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Joins {@code first.txt} and {@code second.txt} of the input folder on their first field. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
public class ReduceSideJoin extends Configured implements Tool {
  private static final String LEFT = "L";
  private static final String RIGHT = "R";

  public static class LeftMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ", 2);
      context.write(new Text(fields[0]), new Text(LEFT + fields[1]));
    }
  }

  public static class RightMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ", 2);
      context.write(new Text(fields[0]), new Text(RIGHT + fields[1]));
    }
  }

  public static class JoinReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // The values can be read only once, and come in no set order.
      List<String> left = new ArrayList<>();
      List<String> right = new ArrayList<>();
      for (Text value : values) {
        String tagged = value.toString();
        (tagged.startsWith(LEFT) ? left : right).add(tagged.substring(1));
      }
      Collections.sort(left);
      Collections.sort(right);
      for (String first : left) {
        for (String second : right) {
          context.write(key, new Text(first + "\t" + second));
        }
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "reduce-side join");
    job.setJarByClass(ReduceSideJoin.class);
    MultipleInputs.addInputPath(
        job, new Path(args[0], "first.txt"), TextInputFormat.class, LeftMapper.class);
    MultipleInputs.addInputPath(
        job, new Path(args[0], "second.txt"), TextInputFormat.class, RightMapper.class);
    job.setReducerClass(JoinReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ReduceSideJoin(), args));
  }
}
