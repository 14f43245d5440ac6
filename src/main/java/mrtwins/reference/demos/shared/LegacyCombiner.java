package mrtwins.reference.demos.shared;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

public final class LegacyCombiner extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
  @Override
  public void reduce(
      Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
      throws IOException {
    output.collect(key, new Text("from the legacy combiner"));
  }
}
