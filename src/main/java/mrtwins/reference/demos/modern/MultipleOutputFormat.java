package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

final class MultipleOutputFormat extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    job.setReducerClass(Reduce.class);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    run();
    noteFiles();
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
      outputs.write(key, values.iterator().next(), key + ".txt");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }
}
