package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;

final class HiddenFiles extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("seen\n");
    write(new Path(in, "_data"), new byte[] {'x'});
    write(new Path(in, ".data"), new byte[] {'y'});
    run();
    noteOutput();
  }
}
