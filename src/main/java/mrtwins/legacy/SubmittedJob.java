package mrtwins.legacy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mrtwins.job.Submission;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskCompletionEvent;

/** A running job, watched through this API. */
final class SubmittedJob implements Submission {
  private final JobClient client;
  private final RunningJob job;
  private final List<String> failures = new ArrayList<>();
  private int eventsSeen;
  private boolean ended;

  private SubmittedJob(JobClient client, RunningJob job) {
    this.client = client;
    this.job = job;
  }

  static Submission submit(JobConf job) throws IOException {
    JobClient client = new JobClient(job);
    return new SubmittedJob(client, client.submitJob(job));
  }

  @Override
  public String id() {
    return job.getID().toString();
  }

  @Override
  public boolean isComplete() throws IOException {
    ended = job.isComplete();
    return ended;
  }

  @Override
  public boolean isSuccessful() throws IOException {
    return job.isSuccessful();
  }

  @Override
  public float mapProgress() throws IOException {
    return job.mapProgress();
  }

  @Override
  public float reduceProgress() throws IOException {
    return job.reduceProgress();
  }

  @Override
  public Map<String, Long> counters() throws IOException {
    Map<String, Long> values = new LinkedHashMap<>();
    for (Counters.Group group : job.getCounters()) {
      for (Counters.Counter counter : group) {
        values.merge(counter.getName(), counter.getValue(), Long::sum);
      }
    }
    return values;
  }

  @Override
  public List<String> taskFailures() throws IOException {
    for (TaskCompletionEvent event : job.getTaskCompletionEvents(eventsSeen)) {
      eventsSeen++;
      if (event.getTaskStatus() == TaskCompletionEvent.Status.FAILED
          || event.getTaskStatus() == TaskCompletionEvent.Status.TIPFAILED) {
        failures.add(String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId())));
      }
    }
    return failures;
  }

  @Override
  public String failureInfo() throws IOException {
    return job.getFailureInfo();
  }

  @Override
  public void close() throws IOException {
    if (!ended) {
      job.killJob();
    }
    client.close();
  }
}
