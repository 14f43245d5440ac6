package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class TextOrder extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("\uD83D\uDE00\temoji\n\uFF5E\ttilde\n");
    job.setReducerClass(Reduce.class);
    run();
    note("String puts first: " + ("\uD83D\uDE00".compareTo("\uFF5E") < 0 ? "emoji" : "tilde"));
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      note(values.next());
    }
  }
}
