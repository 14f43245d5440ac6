package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.FirstLetterOfBytes;
import org.apache.hadoop.mapreduce.TaskCounter;

final class SortComparatorGroups extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\na3\n");
    job.setOutputKeyComparatorClass(FirstLetterOfBytes.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
