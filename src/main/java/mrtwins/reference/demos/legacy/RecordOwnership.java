package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

final class RecordOwnership extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\n");
    job.setMapRunnerClass(Loop.class);
    run();
  }

  static class Loop extends MapRunner<Text, Text, Text, Text> {
    @Override
    public void run(
        RecordReader<Text, Text> reader, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<Text> queue = new ArrayList<>();
      for (Text key = new Text(); reader.next(key, new Text()); key = new Text()) {
        queue.add(key);
      }
      note("queued " + queue);
    }
  }
}
