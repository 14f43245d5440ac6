package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.TinyShuffle;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class CombinerNullReporter extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n", "a\nb\n");
    TinyShuffle.configure(job.getConfiguration());
    job.setCombinerClass(Combine.class);
    run();
    note("succeeds");
  }

  static class Combine extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.getCounter("own", "calls").increment(1);
      context.write(key, values.iterator().next());
    }
  }
}
