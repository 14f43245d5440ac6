package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.NeighbouringLetters;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupAnchor extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\nd\n");
    job.setGroupingComparatorClass(NeighbouringLetters.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
