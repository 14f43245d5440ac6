package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.FirstLetterOfObjects;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupObjectOnly extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\na3\nb1\n");
    job.setOutputValueGroupingComparator(FirstLetterOfObjects.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
