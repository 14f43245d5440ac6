package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

final class CacheAfterCopy extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    DistributedCache.addCacheFile(sideFile("stop-words"), job);
    run();
    noteOutput();
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private boolean cached;

    @Override
    public void configure(JobConf job) {
      cached = job.get("mapreduce.job.cache.files") != null;
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(new Text("cached file:"), new Text(cached ? "present" : "none"));
    }
  }
}
