package mrtwins.reference.demos.legacy;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.net.URI;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

final class CacheLocalVsUri extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    DistributedCache.addCacheFile(sideFile("lookup"), job);
    run();
    noteOutput();
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private JobConf job;

    @Override
    public void configure(JobConf job) {
      this.job = job;
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String file = URI.create(DistributedCache.getLocalCacheFiles(job)[0].toString()).getPath();
      try (BufferedReader reader = new BufferedReader(new FileReader(file))) {
        output.collect(key, new Text(reader.readLine()));
      }
    }
  }
}
