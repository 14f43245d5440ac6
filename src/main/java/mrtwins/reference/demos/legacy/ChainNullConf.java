package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.ChainMapper;

final class ChainNullConf extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setInt("mapreduce.task.timeout", 1234);
    ChainMapper.addMapper(
        job, Map.class, Text.class, Text.class, Text.class, Text.class, true, null);
    run();
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void configure(JobConf job) {
      note("timeout=" + job.get("mapreduce.task.timeout"));
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {}
  }
}
