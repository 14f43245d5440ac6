package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class CloseCalledTwice extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      note("called");
      throw new IOException("cannot flush");
    }
  }
}
