package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstLetter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

final class CombinerGrouping extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\n");
    job.setCombinerKeyGroupingComparatorClass(FirstLetter.class);
    job.setCombinerClass(Combine.class);
    run();
  }

  static class Combine extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      values.forEach(value -> note(key));
    }
  }
}
