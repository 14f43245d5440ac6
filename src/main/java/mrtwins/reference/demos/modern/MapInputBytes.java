package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.Counter;

final class MapInputBytes extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    Counter bytes = run().findCounter("org.apache.hadoop.mapred.Task$Counter", "MAP_INPUT_BYTES");
    note("finds " + (bytes == null ? null : bytes.getName()));
  }
}
