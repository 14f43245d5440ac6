package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.FirstLetterWithoutInstances;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupNoInstances extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\nb1\n");
    job.setOutputValueGroupingComparator(FirstLetterWithoutInstances.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
