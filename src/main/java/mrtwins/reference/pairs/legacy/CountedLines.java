package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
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
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Writes each distinct line once, and prints how many duplicates its counters saw. */
public class CountedLines extends Configured implements Tool {
  public enum Lines {
    DISTINCT,
    DUPLICATE
  }

  public static class LineMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Text, NullWritable> output,
        Reporter reporter)
        throws IOException {
      reporter.incrCounter("Input", "bytes", line.getLength());
      output.collect(line, NullWritable.get());
    }
  }

  public static class DistinctReducer extends MapReduceBase
      implements Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    public void reduce(
        Text line,
        Iterator<NullWritable> copies,
        OutputCollector<Text, NullWritable> output,
        Reporter reporter)
        throws IOException {
      reporter.setStatus("at " + line);
      Lines kind = Lines.DISTINCT;
      while (copies.hasNext()) {
        copies.next();
        reporter.incrCounter(kind, 1);
        kind = Lines.DUPLICATE;
      }
      output.collect(line, NullWritable.get());
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), CountedLines.class);
    conf.setJobName("counted lines");
    conf.setMapperClass(LineMapper.class);
    conf.setReducerClass(DistinctReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    RunningJob job = JobClient.runJob(conf);
    System.out.println("Duplicates: " + job.getCounters().getCounter(Lines.DUPLICATE));
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CountedLines(), args));
  }
}
