package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

final class SkipBadRecords extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nbad\nc\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    job.setMaxMapAttempts(3);
    org.apache.hadoop.mapred.SkipBadRecords.setAttemptsToStartSkipping(job, 1);
    org.apache.hadoop.mapred.SkipBadRecords.setMapperMaxSkipRecords(job, Long.MAX_VALUE);
    run();
    noteOutput();
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      if (key.toString().equals("bad")) {
        throw new IOException("bad record");
      }
      output.collect(key, value);
    }
  }
}
