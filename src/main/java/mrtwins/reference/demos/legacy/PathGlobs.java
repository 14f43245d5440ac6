package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;

final class PathGlobs extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "day[1]"), new byte[] {'a'});
    FileInputFormat.setInputPaths(job, new Path(in, "day[1]"));
    run();
  }
}
