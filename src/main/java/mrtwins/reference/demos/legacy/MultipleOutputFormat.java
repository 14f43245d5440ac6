package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.lib.MultipleTextOutputFormat;

final class MultipleOutputFormat extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    job.setOutputFormat(FilePerKey.class);
    run();
    noteFiles();
  }

  static class FilePerKey extends MultipleTextOutputFormat<Text, Text> {
    @Override
    protected String generateFileNameForKeyValue(Text key, Text value, String name) {
      return key + ".txt";
    }
  }
}
