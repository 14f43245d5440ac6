package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

final class PartitionerSeesSetup extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setNumReduceTasks(2);
    job.setMapperClass(Map.class);
    job.setPartitionerClass(Partition.class);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.getConfiguration().set("cut", "m");
    }

    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(key, value);
    }
  }

  static class Partition extends HashPartitioner<Text, Text> implements Configurable {
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      note("cut=" + conf.get("cut"));
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
  }
}
