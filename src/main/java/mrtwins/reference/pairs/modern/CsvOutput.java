package mrtwins.reference.pairs.modern;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words into CSV files, each with a header line. */
public class CsvOutput extends Configured implements Tool {
  public static class CsvOutputFormat extends FileOutputFormat<Text, LongWritable> {
    @Override
    public RecordWriter<Text, LongWritable> getRecordWriter(TaskAttemptContext context)
        throws IOException {
      Path file = getDefaultWorkFile(context, ".csv");
      return new CsvWriter(file.getFileSystem(context.getConfiguration()).create(file, context));
    }
  }

  public static class CsvWriter extends RecordWriter<Text, LongWritable> {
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
    public void close(TaskAttemptContext context) throws IOException {
      out.close();
    }
  }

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

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "csv output");
    job.setJarByClass(CsvOutput.class);
    job.setMapperClass(WordMapper.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputFormatClass(CsvOutputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CsvOutput(), args));
  }
}
