package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

final class PathTwice extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    FileInputFormat.addInputPath(job, in);
    run();
    noteOutput();
  }
}
