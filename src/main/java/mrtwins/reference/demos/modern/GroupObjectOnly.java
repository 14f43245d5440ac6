package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstLetterOfObjects;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupObjectOnly extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\na3\nb1\n");
    job.setGroupingComparatorClass(FirstLetterOfObjects.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
