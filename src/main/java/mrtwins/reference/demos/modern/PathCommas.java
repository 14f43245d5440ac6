package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

final class PathCommas extends ModernDemo {
  @Override
  protected void show() throws Exception {
    FileInputFormat.setInputPaths(job, "/data/a,b");
    note("from a String: " + FileInputFormat.getInputPaths(job).length + " paths");
    FileInputFormat.setInputPaths(job, new Path("/data/a,b"));
    note("from a Path: " + FileInputFormat.getInputPaths(job).length);
  }
}
