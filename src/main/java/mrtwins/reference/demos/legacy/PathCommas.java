package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;

final class PathCommas extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    FileInputFormat.setInputPaths(job, "/data/a,b");
    note("from a String: " + FileInputFormat.getInputPaths(job).length + " paths");
    FileInputFormat.setInputPaths(job, new Path("/data/a,b"));
    note("from a Path: " + FileInputFormat.getInputPaths(job).length);
  }
}
