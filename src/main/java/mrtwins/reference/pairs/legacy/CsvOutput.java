package mrtwins.reference.pairs.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words into CSV files, each with a header line. */
public class CsvOutput extends Configured implements Tool {
  public static class CsvOutputFormat extends FileOutputFormat<Text, LongWritable> {
    @Override
    public RecordWriter<Text, LongWritable> getRecordWriter(
        FileSystem ignored, JobConf conf, String name, Progressable progress) throws IOException {
      Path file = FileOutputFormat.getTaskOutputPath(conf, name + ".csv");
      return new CsvWriter(file.getFileSystem(conf).create(file, progress));
    }
  }

  public static class CsvWriter implements RecordWriter<Text, LongWritable> {
    private final DataOutputStream out;

    CsvWriter(DataOutputStream out) throws IOException {
      this.out = out;
      out.writeBytes("word,count\n");
    }

    @Override
    public void write(Text word, LongWritable count) throws IOException {
      String quoted = "\"" + word.toString().replace("\"", "\"\"") + "\"";
      out.write((quoted + "," + count + "\n").getBytes(UTF_8));
    }

    @Override
    public void close(Reporter reporter) throws IOException {
      out.close();
    }
  }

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

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), CsvOutput.class);
    conf.setJobName("csv output");
    conf.setMapperClass(WordMapper.class);
    conf.setCombinerClass(LongSumReducer.class);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputFormat(CsvOutputFormat.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CsvOutput(), args));
  }
}
