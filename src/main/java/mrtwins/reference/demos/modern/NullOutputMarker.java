package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

final class NullOutputMarker extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setOutputFormatClass(NullOutputFormat.class);
    run();
    noteFiles();
  }
}
