package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class ObjectReuse extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t2\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<Text> kept = new ArrayList<>();
      for (Text value : values) {
        kept.add(value);
      }
      note("two values, one object: " + (kept.get(0) == kept.get(1)));
    }
  }
}
