package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.FirstLetter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class CombinerGrouping extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\n");
    job.setCombinerKeyGroupingComparator(FirstLetter.class);
    job.setCombinerClass(Combine.class);
    run();
  }

  static class Combine extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      values.forEachRemaining(value -> note(key));
    }
  }
}
