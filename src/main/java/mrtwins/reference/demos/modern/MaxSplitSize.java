package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.TaskCounter;

final class MaxSplitSize extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\nccc\n");
    job.getConfiguration().setLong("mapreduce.input.fileinputformat.split.maxsize", 4);
    noteCounter(run().findCounter(TaskCounter.SHUFFLED_MAPS));
  }
}
