package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Writes each distinct line once, and prints how many duplicates its counters saw. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
public class CountedLines extends Configured implements Tool {
  public enum Lines {
    DISTINCT,
    DUPLICATE
  }

  public static class LineMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.getCounter("Input", "bytes").increment(line.getLength());
      context.write(line, NullWritable.get());
    }
  }

  public static class DistinctReducer extends Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text line, Iterable<NullWritable> copies, Context context)
        throws IOException, InterruptedException {
      context.setStatus("at " + line);
      Lines kind = Lines.DISTINCT;
      for (Iterator<NullWritable> each = copies.iterator(); each.hasNext(); each.next()) {
        context.getCounter(kind).increment(1);
        // A counter alone does not tell Hadoop that the task is alive.
        context.progress();
        kind = Lines.DUPLICATE;
      }
      context.write(line, NullWritable.get());
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "counted lines");
    job.setJarByClass(CountedLines.class);
    job.setMapperClass(LineMapper.class);
    job.setReducerClass(DistinctReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    if (!job.waitForCompletion(true)) {
      return 1;
    }
    System.out.println("Duplicates: " + job.getCounters().findCounter(Lines.DUPLICATE).getValue());
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CountedLines(), args));
  }
}
