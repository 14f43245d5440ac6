package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

final class NamedOutputCounters extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setReducerClass(Reduce.class);
    MultipleOutputs.addNamedOutput(job, "side", TextOutputFormat.class, Text.class, Text.class);
    MultipleOutputs.setCountersEnabled(job, true);
    noteCounter(run().findCounter("org.apache.hadoop.mapred.lib.MultipleOutputs", "side"));
  }

  static class Reduce extends Reducer<Text, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      outputs.write("side", key, key);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }
}
