package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.Iterator;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.jobcontrol.Job;
import org.apache.hadoop.mapred.jobcontrol.JobControl;
import org.apache.hadoop.mapred.lib.InverseMapper;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words, and then, in a job that waits for the first, groups them by their count. */
public class DependentJobs extends Configured implements Tool {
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

  public static class WordsReducer extends MapReduceBase
      implements Reducer<LongWritable, Text, LongWritable, Text> {
    @Override
    public void reduce(
        LongWritable count,
        Iterator<Text> words,
        OutputCollector<LongWritable, Text> output,
        Reporter reporter)
        throws IOException {
      Set<String> sorted = new TreeSet<>();
      while (words.hasNext()) {
        sorted.add(words.next().toString());
      }
      output.collect(count, new Text(String.join(" ", sorted)));
    }
  }

  private JobConf counting(Path input, Path output) {
    JobConf conf = new JobConf(getConf(), DependentJobs.class);
    conf.setJobName("count");
    conf.setMapperClass(WordMapper.class);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputFormat(SequenceFileOutputFormat.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(conf, input);
    FileOutputFormat.setOutputPath(conf, output);
    return conf;
  }

  private JobConf grouping(Path input, Path output) {
    JobConf conf = new JobConf(getConf(), DependentJobs.class);
    conf.setJobName("group");
    conf.setInputFormat(SequenceFileInputFormat.class);
    conf.setMapperClass(InverseMapper.class);
    conf.setReducerClass(WordsReducer.class);
    conf.setOutputKeyClass(LongWritable.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(conf, input);
    FileOutputFormat.setOutputPath(conf, output);
    return conf;
  }

  @Override
  public int run(String[] args) throws Exception {
    Path counts = new Path(args[1]).suffix("-counts");
    FileSystem fs = counts.getFileSystem(getConf());
    if (fs.exists(counts)) {
      throw new IOException(counts + " is in the way");
    }
    Job count = new Job(counting(new Path(args[0]), counts));
    Job group = new Job(grouping(counts, new Path(args[1])));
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
    return control.getFailedJobs().isEmpty() ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new DependentJobs(), args));
  }
}
