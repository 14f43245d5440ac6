package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;

final class Subdirectories extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "sub/file"), new byte[] {'a'});
    job.setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
    run();
    noteOutput();
  }
}
