package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class TextBackingArray extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("longer\nab\n");
    job.setMapperClass(Map.class);
    run();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      note(key + " is backed by " + new String(key.getBytes(), StandardCharsets.UTF_8).trim());
    }
  }
}
