package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

final class EmitOnClose extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n", "");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private OutputCollector<Text, Text> saved;
    private int lines;

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      saved = output;
      lines++;
    }

    @Override
    public void close() throws IOException {
      if (saved != null) {
        saved.collect(new Text("lines"), new Text("" + lines));
      }
    }
  }
}
