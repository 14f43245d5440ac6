package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MarkableIterator;

final class MarkReset extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t1\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      MarkableIterator<Text> replay = new MarkableIterator<>(values);
      replay.mark();
      replay.forEachRemaining(value -> note("first pass"));
      replay.reset();
      replay.forEachRemaining(value -> note("second pass"));
    }
  }
}
