package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Reads each file as one record, and writes its name and its number of words. */
public class WholeFiles extends Configured implements Tool {
  public static class WholeFileInputFormat extends FileInputFormat<Text, Text> {
    @Override
    protected boolean isSplitable(FileSystem fs, Path file) {
      return false;
    }

    @Override
    public RecordReader<Text, Text> getRecordReader(
        InputSplit split, JobConf conf, Reporter reporter) {
      return new WholeFileReader((FileSplit) split, conf);
    }
  }

  public static class WholeFileReader implements RecordReader<Text, Text> {
    private final FileSplit split;
    private final JobConf conf;
    private boolean done;

    WholeFileReader(FileSplit split, JobConf conf) {
      this.split = split;
      this.conf = conf;
    }

    @Override
    public boolean next(Text name, Text content) throws IOException {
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
    public Text createKey() {
      return new Text();
    }

    @Override
    public Text createValue() {
      return new Text();
    }

    @Override
    public long getPos() {
      return done ? split.getLength() : 0;
    }

    @Override
    public float getProgress() {
      return done ? 1 : 0;
    }

    @Override
    public void close() {}
  }

  public static class SizeMapper extends MapReduceBase
      implements Mapper<Text, Text, Text, IntWritable> {
    @Override
    public void map(
        Text name, Text content, OutputCollector<Text, IntWritable> output, Reporter reporter)
        throws IOException {
      output.collect(name, new IntWritable(new StringTokenizer(content.toString()).countTokens()));
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), WholeFiles.class);
    conf.setJobName("whole files");
    conf.setInputFormat(WholeFileInputFormat.class);
    conf.setMapperClass(SizeMapper.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WholeFiles(), args));
  }
}
