package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.LazyOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;

final class BasenameLeak extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    MultipleOutputs.addNamedOutput(job, "side", TextOutputFormat.class, Text.class, Text.class);
    run();
    noteFiles();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      outputs.getCollector("side", reporter).collect(key, key);
      output.collect(key, key);
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }
}
