package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class EmitOnClose extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n", "");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    private int lines;

    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      lines++;
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("lines"), new Text("" + lines));
    }
  }
}
