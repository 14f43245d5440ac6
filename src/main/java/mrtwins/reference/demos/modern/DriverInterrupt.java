package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.Interrupter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class DriverInterrupt extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    try (Interrupter held = new Interrupter()) {
      interrupter = held;
      job.waitForCompletion(true);
    }
  }

  private static volatile Interrupter interrupter;

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      interrupter.interruptWaitingDriver();
    }
  }
}
