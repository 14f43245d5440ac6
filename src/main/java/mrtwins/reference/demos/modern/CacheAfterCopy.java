package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class CacheAfterCopy extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    // The job was made from conf before this line.
    DistributedCache.addCacheFile(sideFile("stop-words"), conf);
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      boolean cached = context.getCacheFiles() != null;
      context.write(new Text("cached file:"), new Text(cached ? "present" : "none"));
    }
  }
}
