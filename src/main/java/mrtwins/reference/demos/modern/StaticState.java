package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class StaticState extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    colour = "red";
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }

  private static volatile String colour = "unset";

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text(colour));
    }
  }
}
