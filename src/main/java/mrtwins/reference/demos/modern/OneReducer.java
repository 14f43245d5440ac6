package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

final class OneReducer extends ModernDemo {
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
