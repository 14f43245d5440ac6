package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Mapper;

final class ConfigureVsSetup extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    public void configure(JobConf job) {
      note("configure");
    }

    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      note("map");
    }
  }
}
