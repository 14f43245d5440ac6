package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class TextOrder extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("\uD83D\uDE00\temoji\n\uFF5E\ttilde\n");
    job.setReducerClass(Reduce.class);
    run();
    note("String puts first: " + ("\uD83D\uDE00".compareTo("\uFF5E") < 0 ? "emoji" : "tilde"));
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      note(values.iterator().next());
    }
  }
}
