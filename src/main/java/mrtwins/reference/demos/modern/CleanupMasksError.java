package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class CleanupMasksError extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      throw new IOException("from reduce");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      throw new IOException("from cleanup");
    }
  }
}
