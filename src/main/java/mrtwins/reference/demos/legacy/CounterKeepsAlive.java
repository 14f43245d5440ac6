package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.Heartbeats;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.RunningJob;

final class CounterKeepsAlive extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(Map.class);
    job.setNumReduceTasks(0);
    job.setInt("mapreduce.task.progress-report.interval", 10);
    RunningJob running = new JobClient(job).submitJob(job);
    boolean alive =
        Heartbeats.heard(
            running::isComplete,
            () -> running.getCounters().findCounter(Heartbeats.Work.STEPS_DONE).getValue());
    note(alive ? "the task reports progress" : "the task is silent");
  }

  static class Map extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      Heartbeats.work(() -> reporter.incrCounter(Heartbeats.Work.STEPS_DONE, 1));
    }
  }
}
