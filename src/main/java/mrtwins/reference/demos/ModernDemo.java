package mrtwins.reference.demos;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Starts from a job that passes {@code key<TAB>value} lines through, as Text. */
public abstract class ModernDemo extends Demo {
  protected Job job;

  @Override
  protected final void prepare() throws IOException {
    job = wire(Job.getInstance(conf));
    if (isOnCluster()) {
      job.setJarByClass(getClass());
    }
  }

  protected final Job wire(Job blank) throws IOException {
    blank.setInputFormatClass(KeyValueTextInputFormat.class);
    blank.setOutputKeyClass(Text.class);
    blank.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(blank, in);
    FileOutputFormat.setOutputPath(blank, out);
    return blank;
  }

  /** Runs the job, and throws what made it fail. */
  protected final Counters run() throws Exception {
    job.submit();
    DemoRunner.onExit(job::killJob);
    if (!job.waitForCompletion(false)) {
      throw isOnCluster() ? failureOf(job) : Failure.ofLocalJob(job.getJobID());
    }
    return job.getCounters();
  }

  private static Exception failureOf(Job job) throws IOException, InterruptedException {
    for (TaskCompletionEvent event : job.getTaskCompletionEvents(0, 10)) {
      if (event.getStatus() != TaskCompletionEvent.Status.SUCCEEDED) {
        return Failure.ofCluster(job.getTaskDiagnostics(event.getTaskAttemptId()));
      }
    }
    return Failure.ofCluster(job.getStatus().getFailureInfo());
  }
}
