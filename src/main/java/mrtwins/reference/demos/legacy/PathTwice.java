package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.FileInputFormat;

final class PathTwice extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    FileInputFormat.addInputPath(job, in);
    run();
    noteOutput();
  }
}
