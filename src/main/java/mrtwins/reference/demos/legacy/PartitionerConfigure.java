package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

final class PartitionerConfigure extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setNumReduceTasks(2);
    job.setPartitionerClass(Partition.class);
    run();
  }

  static class Partition implements Partitioner<Text, Text> {
    private boolean configured;

    @Override
    public void configure(JobConf job) {
      configured = true;
    }

    @Override
    public int getPartition(Text key, Text value, int partitions) {
      note(configured ? "configured" : "never configured");
      return 0;
    }
  }
}
