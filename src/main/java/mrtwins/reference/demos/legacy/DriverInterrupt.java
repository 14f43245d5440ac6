package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.Interrupter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.RunningJob;

final class DriverInterrupt extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    try (Interrupter held = new Interrupter()) {
      interrupter = held;
      RunningJob running = JobClient.runJob(job);
      note("returns");
      note("interrupt flag: " + Thread.interrupted());
      note("job complete: " + running.isComplete());
    }
  }

  private static volatile Interrupter interrupter;

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      interrupter.interruptWaitingDriver();
    }
  }
}
