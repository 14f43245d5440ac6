package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;

final class Subdirectories extends ModernDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "sub/file"), new byte[] {'a'});
    job.getConfiguration().setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
    run();
    noteOutput();
  }
}
