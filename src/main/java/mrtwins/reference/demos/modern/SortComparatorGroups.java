package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstLetterOfBytes;
import org.apache.hadoop.mapreduce.TaskCounter;

final class SortComparatorGroups extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\na3\n");
    job.setSortComparatorClass(FirstLetterOfBytes.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
