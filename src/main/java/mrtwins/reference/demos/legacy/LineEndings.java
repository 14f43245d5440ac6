package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapreduce.TaskCounter;

final class LineEndings extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\rb\r\n\nc");
    noteCounter(run().findCounter(TaskCounter.MAP_INPUT_RECORDS));
  }
}
