package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;

final class KeyMutation extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\na\na\n");
    job.setReducerClass(Reduce.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      key.set("z");
      values.forEach(value -> note(key));
    }
  }
}
