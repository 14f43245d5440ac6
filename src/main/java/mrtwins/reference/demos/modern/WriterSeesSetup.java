package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class WriterSeesSetup extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\n");
    job.setReducerClass(Reduce.class);
    run();
    noteOutput();
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.getConfiguration().set("mapreduce.output.textoutputformat.separator", "=");
    }

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.iterator().next());
    }
  }
}
