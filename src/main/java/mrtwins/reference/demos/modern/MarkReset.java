package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MarkableIterator;
import org.apache.hadoop.mapreduce.Reducer;

final class MarkReset extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t1\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      MarkableIterator<Text> replay = new MarkableIterator<>(values.iterator());
      replay.mark();
      replay.forEachRemaining(value -> note("first pass"));
      replay.reset();
      replay.forEachRemaining(value -> note("second pass"));
    }
  }
}
