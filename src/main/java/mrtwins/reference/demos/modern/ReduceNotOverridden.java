package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class ReduceNotOverridden extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t1\n");
    job.setReducerClass(Reduce.class);
    run();
    noteOutput();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    public void reduce(Text key, Iterator<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text("reduced"));
    }
  }
}
