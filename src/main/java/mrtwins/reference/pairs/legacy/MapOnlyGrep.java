package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configured;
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
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Writes the lines that match {@code grep.pattern}, each after the name of its file. */
public class MapOnlyGrep extends Configured implements Tool {
  private static final String PATTERN = "grep.pattern";

  public static class GrepMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, Text> {
    private final Text file = new Text();

    @SuppressWarnings("NullAway.Init")
    private Pattern pattern;

    @Override
    public void configure(JobConf conf) {
      file.set(new Path(conf.get("map.input.file")).getName());
      pattern = Pattern.compile(conf.get(PATTERN, " [ab]$"));
    }

    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      if (pattern.matcher(line.toString()).find()) {
        output.collect(file, line);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), MapOnlyGrep.class);
    conf.setJobName("map-only grep");
    conf.setMapperClass(GrepMapper.class);
    conf.setNumReduceTasks(0);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new MapOnlyGrep(), args));
  }
}
