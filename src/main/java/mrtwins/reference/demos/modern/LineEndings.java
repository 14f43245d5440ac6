package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.TaskCounter;

final class LineEndings extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\rb\r\n\nc");
    noteCounter(run().findCounter(TaskCounter.MAP_INPUT_RECORDS));
  }
}
