package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class ValuesSinglePass extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t1\na\t1\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      note("one iterator: " + (values.iterator() == values.iterator()));
      for (int pass = 1; pass <= 2; pass++) {
        int count = 0;
        for (Text value : values) {
          count += Integer.parseInt(value.toString());
        }
        note("pass " + pass + " has " + count + " values");
      }
    }
  }
}
