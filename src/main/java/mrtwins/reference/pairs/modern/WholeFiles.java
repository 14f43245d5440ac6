package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Reads each file as one record, and writes its name and its number of words. */
public class WholeFiles extends Configured implements Tool {
  public static class WholeFileInputFormat extends FileInputFormat<Text, Text> {
    @Override
    protected boolean isSplitable(JobContext context, Path file) {
      return false;
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new WholeFileReader();
    }
  }

  public static class WholeFileReader extends RecordReader<Text, Text> {
    private final Text name = new Text();
    private final Text content = new Text();
    private FileSplit split;
    private Configuration conf;
    private boolean done;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) {
      this.split = (FileSplit) split;
      this.conf = context.getConfiguration();
    }

    @Override
    public boolean nextKeyValue() throws IOException {
      if (done) {
        return false;
      }
      Path file = split.getPath();
      byte[] bytes = new byte[Math.toIntExact(split.getLength())];
      try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
        in.readFully(bytes);
      }
      name.set(file.getName());
      content.set(bytes);
      done = true;
      return true;
    }

    @Override
    public Text getCurrentKey() {
      return name;
    }

    @Override
    public Text getCurrentValue() {
      return content;
    }

    @Override
    public float getProgress() {
      return done ? 1 : 0;
    }

    @Override
    public void close() {}
  }

  public static class SizeMapper extends Mapper<Text, Text, Text, IntWritable> {
    @Override
    protected void map(Text name, Text content, Context context)
        throws IOException, InterruptedException {
      context.write(name, new IntWritable(new StringTokenizer(content.toString()).countTokens()));
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "whole files");
    job.setJarByClass(WholeFiles.class);
    job.setInputFormatClass(WholeFileInputFormat.class);
    job.setMapperClass(SizeMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WholeFiles(), args));
  }
}
