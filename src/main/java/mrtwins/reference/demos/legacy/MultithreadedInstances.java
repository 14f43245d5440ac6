package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.MultithreadedMapRunner;

final class MultithreadedInstances extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\n");
    job.setMapRunnerClass(MultithreadedMapRunner.class);
    job.setMapperClass(Map.class);
    job.setInt("mapreduce.mapper.multithreadedmapper.threads", 3);
    run();
    note("mappers: " + MAPPERS.get());
  }

  private static final AtomicInteger MAPPERS = new AtomicInteger();

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void configure(JobConf job) {
      MAPPERS.incrementAndGet();
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {}
  }
}
