package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

final class ObjectReuse extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\t1\na\t2\n");
    job.setReducerClass(Reduce.class);
    run();
  }

  static class Reduce extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<Text> kept = new ArrayList<>();
      while (values.hasNext()) {
        Text value = values.next();
        kept.add(value);
      }
      note("two values, one object: " + (kept.get(0) == kept.get(1)));
    }
  }
}
