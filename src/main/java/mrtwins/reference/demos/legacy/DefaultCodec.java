package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.FileOutputFormat;

final class DefaultCodec extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    FileOutputFormat.setCompressOutput(job, true);
    run();
    noteFiles();
  }
}
