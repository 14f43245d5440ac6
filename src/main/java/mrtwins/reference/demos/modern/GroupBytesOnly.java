package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstLetterOfBytes;
import org.apache.hadoop.mapreduce.TaskCounter;

final class GroupBytesOnly extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a1\na2\na3\nb1\n");
    job.setGroupingComparatorClass(FirstLetterOfBytes.class);
    noteCounter(run().findCounter(TaskCounter.REDUCE_INPUT_GROUPS));
  }
}
