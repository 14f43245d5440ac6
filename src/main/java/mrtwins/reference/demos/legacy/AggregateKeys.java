package mrtwins.reference.demos.legacy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Map.Entry;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorBaseDescriptor;
import org.apache.hadoop.mapred.lib.aggregate.ValueAggregatorMapper;

final class AggregateKeys extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(ValueAggregatorMapper.class);
    job.setInt("aggregator.descriptor.num", 1);
    job.set("aggregator.descriptor.0", "UserDefined," + Own.class.getName());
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
