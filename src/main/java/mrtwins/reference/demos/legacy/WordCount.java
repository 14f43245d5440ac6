package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class WordCount extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("fig plum\nfig\n");
    JobConf job = new JobConf(conf, WordCount.class);
    job.setJobName("word count");
    job.setMapperClass(Map.class);
    job.setCombinerClass(Reduce.class);
    job.setReducerClass(Reduce.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.setInputPaths(job, in);
    FileOutputFormat.setOutputPath(job, out);
    JobClient.runJob(job);
    noteOutput();
  }

  static class Map extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      for (String word : line.toString().split(" ")) {
        output.collect(new Text(word), new LongWritable(1));
      }
    }
  }

  static class Reduce extends MapReduceBase
      implements Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    public void reduce(
        Text word,
        Iterator<LongWritable> counts,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      long sum = 0;
      while (counts.hasNext()) {
        sum += counts.next().get();
      }
      output.collect(word, new LongWritable(sum));
    }
  }
}
