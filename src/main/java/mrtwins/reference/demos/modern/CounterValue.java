package mrtwins.reference.demos.modern;

import java.util.stream.Stream;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

final class CounterValue extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    note(
        "getCounter exists: "
            + Stream.of(Counters.class.getMethods())
                .anyMatch(method -> method.getName().equals("getCounter")));
    note(run().findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue());
  }
}
