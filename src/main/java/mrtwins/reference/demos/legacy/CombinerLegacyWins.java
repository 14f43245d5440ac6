package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.LegacyCombiner;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class CombinerLegacyWins extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.set("mapred.combiner.class", LegacyCombiner.class.getName());
    job.setCombinerClass(Combine.class);
    run();
    noteOutput();
  }

  static class Combine extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(key, new Text("from the combiner set last"));
    }
  }
}
