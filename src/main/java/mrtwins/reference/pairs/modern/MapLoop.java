package mrtwins.reference.pairs.modern;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts the first {@code head.lines} lines of each split, and reads no further. */
public class MapLoop extends Configured implements Tool {
  private static final String LINES = "head.lines";

  public static class HeadMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);
    private int limit;

    @Override
    protected void setup(Context context) {
      limit = context.getConfiguration().getInt(LINES, 2);
    }

    @Override
    public void run(Context context) throws IOException, InterruptedException {
      setup(context);
      for (int read = 0; read < limit && context.nextKeyValue(); read++) {
        context.write(context.getCurrentValue(), ONE);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "map loop");
    job.setJarByClass(MapLoop.class);
    job.setMapperClass(HeadMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new MapLoop(), args));
  }
}
