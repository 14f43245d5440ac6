package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstLetterWithoutInstances;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupNoInstances extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\nb1\n");
    job.setGroupingComparatorClass(FirstLetterWithoutInstances.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
