package mrtwins.reference.pairs.legacy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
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
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts words into three parts that, joined in name order, are sorted. */
public class TotalOrder extends Configured implements Tool {
  private static final String CUT_POINTS = "totalorder.cut.points";

  /** Sends a word to the range between two cut points, which the driver sets. */
  public static class RangePartitioner implements Partitioner<Text, LongWritable> {
    private final List<Text> cutPoints = new ArrayList<>();

    @Override
    public void configure(JobConf conf) {
      for (String word : conf.getStrings(CUT_POINTS)) {
        cutPoints.add(new Text(word));
      }
    }

    @Override
    public int getPartition(Text word, LongWritable count, int partitions) {
      int found = Collections.binarySearch(cutPoints, word);
      return found >= 0 ? found + 1 : -found - 1;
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
    JobConf conf = new JobConf(getConf(), TotalOrder.class);
    conf.setJobName("total order");
    String[] cutPoints = getConf().getStrings(CUT_POINTS, "H", "P");
    conf.setStrings(CUT_POINTS, cutPoints);
    conf.setNumReduceTasks(cutPoints.length + 1);
    conf.setMapperClass(WordMapper.class);
    conf.setPartitionerClass(RangePartitioner.class);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new TotalOrder(), args));
  }
}
