package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;

final class CombineInputRecords extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\na\na\nb\nb\nc\n");
    job.setCombinerClass(Combine.class);
    noteCounter(run().findCounter(TaskCounter.COMBINE_INPUT_RECORDS));
  }

  static class Combine extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.iterator().next());
    }
  }
}
