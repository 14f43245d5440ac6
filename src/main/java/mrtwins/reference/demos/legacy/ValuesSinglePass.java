package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class ValuesSinglePass extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t1\na\t1\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      for (int pass = 1; pass <= 2; pass++) {
        int count = 0;
        while (values.hasNext()) {
          Text value = values.next();
          count += Integer.parseInt(value.toString());
        }
        note("pass " + pass + " has " + count + " values");
      }
    }
  }
}
