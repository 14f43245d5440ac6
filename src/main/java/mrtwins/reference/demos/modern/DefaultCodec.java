package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

final class DefaultCodec extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    FileOutputFormat.setCompressOutput(job, true);
    run();
    noteFiles();
  }
}
