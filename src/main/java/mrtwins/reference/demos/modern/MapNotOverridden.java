package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Mapper;

final class MapNotOverridden extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\n");
    job.setMapperClass(Map.class);
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(key, new Text("mapped"));
    }
  }
}
