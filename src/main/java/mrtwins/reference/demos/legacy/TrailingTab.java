package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;

final class TrailingTab extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    note("bytes for the key a: " + fs.globStatus(new Path(out, "part-*"))[0].getLen());
  }
}
