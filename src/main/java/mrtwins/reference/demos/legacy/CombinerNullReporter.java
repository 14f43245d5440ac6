package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.TinyShuffle;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class CombinerNullReporter extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n");
    TinyShuffle.configure(job);
    job.setCombinerClass(Combine.class);
    run();
    note("succeeds");
  }

  static class Combine extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      reporter.getCounter("own", "calls").increment(1);
      output.collect(key, values.next());
    }
  }
}
