package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.LegacyCombiner;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class CombinerLegacyWins extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().set("mapred.combiner.class", LegacyCombiner.class.getName());
    job.setCombinerClass(Combine.class);
    run();
    noteOutput();
  }

  static class Combine extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text("from the combiner set last"));
    }
  }
}
