package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class CleanupMasksError extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      throw new IOException("from reduce");
    }

    @Override
    public void close() throws IOException {
      throw new IOException("from close");
    }
  }
}
