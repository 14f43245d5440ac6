package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;

final class DelegateMapperLazy extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("");
    MultipleInputs.addInputPath(job, in, KeyValueTextInputFormat.class, Map.class);
    run();
    note("succeeds");
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      note("mapper set up");
    }
  }
}
