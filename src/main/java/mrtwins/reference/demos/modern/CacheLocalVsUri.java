package mrtwins.reference.demos.modern;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class CacheLocalVsUri extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    job.addCacheFile(sideFile("lookup"));
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      String file = context.getCacheFiles()[0].getPath();
      try (BufferedReader reader = new BufferedReader(new FileReader(file))) {
        context.write(key, new Text(reader.readLine()));
      }
    }
  }
}
