package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

final class PathGlobs extends ModernDemo {
  @Override
  protected void show() throws Exception {
    write(new Path(in, "day[1]"), new byte[] {'a'});
    FileInputFormat.setInputPaths(job, new Path(in, "day[1]"));
    run();
  }
}
