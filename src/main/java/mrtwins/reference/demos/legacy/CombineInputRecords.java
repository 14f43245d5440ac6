package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.TaskCounter;

final class CombineInputRecords extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\na\na\nb\nb\nc\n");
    job.setCombinerClass(Combine.class);
    noteCounter(run().findCounter(TaskCounter.COMBINE_INPUT_RECORDS));
  }

  static class Combine extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(key, values.next());
    }
  }
}
