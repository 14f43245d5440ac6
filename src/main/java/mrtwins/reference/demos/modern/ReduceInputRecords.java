package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;

final class ReduceInputRecords extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\na\na\nb\nb\nc\n");
    job.setReducerClass(Reduce.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_RECORDS));
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.iterator().next());
    }
  }
}
