package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.lib.HashPartitioner;

final class OneReducer extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setPartitionerClass(Broken.class);
    run();
    note("succeeds");
  }

  static class Broken extends HashPartitioner<Text, Text> {
    @Override
    public int getPartition(Text key, Text value, int partitions) {
      throw new IllegalStateException("broken");
    }
  }
}
