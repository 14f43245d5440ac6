package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

final class LongLineLeak extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("ok\nxxxxxxxxxxxxxxxx\nyes\n");
    job.getConfiguration().setInt("mapreduce.input.linerecordreader.line.maxlength", 8);
    FileInputFormat.setMaxInputSplitSize(job, 12);
    run();
    noteOutput();
  }
}
