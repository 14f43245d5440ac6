package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words into three parts that, joined in name order, are sorted. */
public class TotalOrder extends Configured implements Tool {
  private static final String CUT_POINTS = "totalorder.cut.points";

  /** Sends a word to the range between two cut points, which the driver sets. */
  public static class RangePartitioner extends Partitioner<Text, LongWritable>
      implements Configurable {
    private final List<Text> cutPoints = new ArrayList<>();
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      for (String word : conf.getStrings(CUT_POINTS)) {
        cutPoints.add(new Text(word));
      }
    }

    @Override
    public Configuration getConf() {
      return conf;
    }

    @Override
    public int getPartition(Text word, LongWritable count, int partitions) {
      int found = Collections.binarySearch(cutPoints, word);
      return found >= 0 ? found + 1 : -found - 1;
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
    Job job = Job.getInstance(getConf(), "total order");
    job.setJarByClass(TotalOrder.class);
    String[] cutPoints = getConf().getStrings(CUT_POINTS, "H", "P");
    job.getConfiguration().setStrings(CUT_POINTS, cutPoints);
    job.setNumReduceTasks(cutPoints.length + 1);
    job.setMapperClass(WordMapper.class);
    job.setPartitionerClass(RangePartitioner.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new TotalOrder(), args));
  }
}
