package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.NeighbouringLetters;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupAnchor extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\nd\n");
    job.setOutputValueGroupingComparator(NeighbouringLetters.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
