package mrtwins.legacy;

import java.io.IOException;
import java.util.Iterator;
import mrtwins.observe.ValueList;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Writes each key with all of its values. */
public class ListingReducer extends MapReduceBase implements Reducer<Text, Object, Text, Text> {
  @Override
  public void reduce(
      Text key, Iterator<Object> values, OutputCollector<Text, Text> output, Reporter reporter)
      throws IOException {
    output.collect(key, ValueList.of(values));
  }
}
