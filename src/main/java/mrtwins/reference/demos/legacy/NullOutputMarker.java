package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.lib.NullOutputFormat;

final class NullOutputMarker extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormat(NullOutputFormat.class);
    run();
    noteFiles();
  }
}
