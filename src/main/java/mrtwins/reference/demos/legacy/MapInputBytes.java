package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.Counters;

final class MapInputBytes extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    Counters.Counter bytes =
        run().findCounter("org.apache.hadoop.mapred.Task$Counter", "MAP_INPUT_BYTES");
    note("finds " + (bytes == null ? null : bytes.getName()));
  }
}
