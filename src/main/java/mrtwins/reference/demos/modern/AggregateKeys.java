package mrtwins.reference.demos.modern;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Map.Entry;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorBaseDescriptor;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorMapper;

final class AggregateKeys extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(ValueAggregatorMapper.class);
    job.getConfiguration().setInt("aggregator.descriptor.num", 1);
    job.getConfiguration().set("aggregator.descriptor.0", "UserDefined," + Own.class.getName());
    run();
    noteOutput();
  }

  static class Own extends ValueAggregatorBaseDescriptor {
    @Override
    public ArrayList<Entry<Text, Text>> generateKeyValPairs(Object key, Object value) {
      return new ArrayList<>(
          Collections.singleton(generateEntry(LONG_VALUE_SUM, "own", new Text("1"))));
    }
  }
}
