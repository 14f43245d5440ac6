package mrtwins.reference.demos;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskCompletionEvent;

/** Starts from a job that passes {@code key<TAB>value} lines through, as Text. */
public abstract class LegacyDemo extends Demo {
  protected JobConf job;

  @Override
  protected final void prepare() {
    job = wire(new JobConf(conf));
    if (isOnCluster()) {
      job.setJarByClass(getClass());
    }
  }

  protected final JobConf wire(JobConf blank) {
    blank.setInputFormat(KeyValueTextInputFormat.class);
    blank.setOutputKeyClass(Text.class);
    blank.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(blank, in);
    FileOutputFormat.setOutputPath(blank, out);
    return blank;
  }

  /** Runs the job, and throws what made it fail. */
  protected final Counters run() throws Exception {
    RunningJob running = new JobClient(job).submitJob(job);
    DemoRunner.onExit(running::killJob);
    running.waitForCompletion();
    if (!running.isSuccessful()) {
      throw isOnCluster() ? failureOf(running) : Failure.ofLocalJob(running.getID());
    }
    return running.getCounters();
  }

  private static Exception failureOf(RunningJob running) throws IOException {
    for (TaskCompletionEvent event : running.getTaskCompletionEvents(0)) {
      if (event.getTaskStatus() != TaskCompletionEvent.Status.SUCCEEDED) {
        return Failure.ofCluster(running.getTaskDiagnostics(event.getTaskAttemptId()));
      }
    }
    return Failure.ofCluster(running.getFailureInfo());
  }
}
