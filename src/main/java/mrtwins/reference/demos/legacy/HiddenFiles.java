package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;

final class HiddenFiles extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("seen\n");
    write(new Path(in, "_data"), new byte[] {'x'});
    write(new Path(in, ".data"), new byte[] {'y'});
    run();
    noteOutput();
  }
}
