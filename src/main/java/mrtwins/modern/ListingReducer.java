package mrtwins.modern;

import java.io.IOException;
import mrtwins.observe.ValueList;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes each key with all of its values. */
public class ListingReducer extends Reducer<Text, Object, Text, Text> {
  @Override
  protected void reduce(Text key, Iterable<Object> values, Context context)
      throws IOException, InterruptedException {
    context.write(key, ValueList.of(values.iterator()));
  }
}
