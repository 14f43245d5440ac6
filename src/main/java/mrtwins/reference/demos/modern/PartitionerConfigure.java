package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

final class PartitionerConfigure extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setNumReduceTasks(2);
    job.setPartitionerClass(Partition.class);
    run();
  }

  static class Partition extends Partitioner<Text, Text> {
    private boolean configured;

    public void configure(Configuration conf) {
      configured = true;
    }

    @Override
    public int getPartition(Text key, Text value, int partitions) {
      note(configured ? "configured" : "never configured");
      return 0;
    }
  }
}
