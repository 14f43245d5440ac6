package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapreduce.Mapper;

final class MythConfigure extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> implements JobConfigurable {
    @Override
    public void configure(JobConf job) {
      note("configure");
    }
  }
}
