package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words, and then, in a job that waits for the first, groups them by their count. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
public class DependentJobs extends Configured implements Tool {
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

  public static class WordsReducer extends Reducer<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void reduce(LongWritable count, Iterable<Text> words, Context context)
        throws IOException, InterruptedException {
      Set<String> sorted = new TreeSet<>();
      for (Text word : words) {
        sorted.add(word.toString());
      }
      context.write(count, new Text(String.join(" ", sorted)));
    }
  }

  private Job counting(Path input, Path output) throws IOException {
    Job job = Job.getInstance(getConf(), "count");
    job.setJarByClass(DependentJobs.class);
    job.setMapperClass(WordMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }

  private Job grouping(Path input, Path output) throws IOException {
    Job job = Job.getInstance(getConf(), "group");
    job.setJarByClass(DependentJobs.class);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setMapperClass(InverseMapper.class);
    job.setReducerClass(WordsReducer.class);
    job.setOutputKeyClass(LongWritable.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }

  @Override
  public int run(String[] args) throws Exception {
    Path counts = new Path(args[1]).suffix("-counts");
    FileSystem fs = counts.getFileSystem(getConf());
    if (fs.exists(counts)) {
      throw new IOException(counts + " is in the way");
    }
    ControlledJob count = new ControlledJob(counting(new Path(args[0]), counts), null);
    ControlledJob group = new ControlledJob(grouping(counts, new Path(args[1])), null);
    group.addDependingJob(count);
    JobControl control = new JobControl("dependent jobs");
    control.addJob(count);
    control.addJob(group);
    new Thread(control).start();
    try {
      while (!control.allFinished()) {
        Thread.sleep(100);
      }
    } finally {
      control.stop();
      fs.delete(counts, true);
    }
    return control.getFailedJobList().isEmpty() ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new DependentJobs(), args));
  }
}
