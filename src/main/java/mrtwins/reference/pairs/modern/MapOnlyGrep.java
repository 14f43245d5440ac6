package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Writes the lines that match {@code grep.pattern}, each after the name of its file. */
public class MapOnlyGrep extends Configured implements Tool {
  private static final String PATTERN = "grep.pattern";

  public static class GrepMapper extends Mapper<LongWritable, Text, Text, Text> {
    private final Text file = new Text();
    private Pattern pattern;

    @Override
    protected void setup(Context context) {
      file.set(((FileSplit) context.getInputSplit()).getPath().getName());
      pattern = Pattern.compile(context.getConfiguration().get(PATTERN, " [ab]$"));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (pattern.matcher(line.toString()).find()) {
        context.write(file, line);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "map-only grep");
    job.setJarByClass(MapOnlyGrep.class);
    job.setMapperClass(GrepMapper.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new MapOnlyGrep(), args));
  }
}
