package mrtwins.legacy;

import mrtwins.shuffle.Partitions;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Sends each key to the reducer of its range, so that the parts are sorted across files too. */
public class RangePartitioner implements Partitioner<Text, Object> {
  private Partitions partitions;

  @Override
  public void configure(JobConf conf) {
    partitions = Partitions.load(conf);
  }

  @Override
  public int getPartition(Text key, Object value, int reducers) {
    return partitions.of(key);
  }
}
