package mrtwins.modern;

import mrtwins.shuffle.Partitions;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends each key to the reducer of its range, so that the parts are sorted across files too. */
public class RangePartitioner extends Partitioner<Text, Object> implements Configurable {
  private Configuration conf;
  private Partitions partitions;

  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    partitions = Partitions.load(conf);
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  @Override
  public int getPartition(Text key, Object value, int reducers) {
    return partitions.of(key);
  }
}
