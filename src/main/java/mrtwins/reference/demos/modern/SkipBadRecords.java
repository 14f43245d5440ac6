package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class SkipBadRecords extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nbad\nc\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    job.setMaxMapAttempts(3);
    org.apache.hadoop.mapred.SkipBadRecords.setAttemptsToStartSkipping(job.getConfiguration(), 1);
    org.apache.hadoop.mapred.SkipBadRecords.setMapperMaxSkipRecords(
        job.getConfiguration(), Long.MAX_VALUE);
    run();
    noteOutput();
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      if (key.toString().equals("bad")) {
        throw new IOException("bad record");
      }
      context.write(key, value);
    }
  }
}
