package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.Heartbeats;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

final class CounterKeepsAlive extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    job.getConfiguration().setInt("mapreduce.task.progress-report.interval", 10);
    job.submit();
    boolean alive =
        Heartbeats.heard(
            job::isComplete,
            () -> job.getCounters().findCounter(Heartbeats.Work.STEPS_DONE).getValue());
    note(alive ? "the task reports progress" : "the task is silent");
  }

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      Heartbeats.work(() -> context.getCounter(Heartbeats.Work.STEPS_DONE).increment(1));
    }
  }
}
