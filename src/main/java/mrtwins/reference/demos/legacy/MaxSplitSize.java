package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapreduce.TaskCounter;

final class MaxSplitSize extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("aaa\nbbb\nccc\n");
    job.setLong("mapreduce.input.fileinputformat.split.maxsize", 4);
    noteCounter(run().findCounter(TaskCounter.SHUFFLED_MAPS));
  }
}
