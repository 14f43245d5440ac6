package mrtwins.reference.demos.legacy;

import java.util.stream.Stream;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

final class CounterValue extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    note(
        "getCounter exists: "
            + Stream.of(Counters.class.getMethods())
                .anyMatch(method -> method.getName().equals("getCounter")));
    note(run().getCounter(TaskCounter.MAP_INPUT_RECORDS));
  }
}
