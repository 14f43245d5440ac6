package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;

final class TrailingTab extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    note("bytes for the key a: " + fs.globStatus(new Path(out, "part-*"))[0].getLen());
  }
}
