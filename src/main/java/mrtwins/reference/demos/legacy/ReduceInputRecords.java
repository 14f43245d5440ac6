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

final class ReduceInputRecords extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\na\na\nb\nb\nc\n");
    job.setReducerClass(Reduce.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_RECORDS));
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(key, values.next());
    }
  }
}
