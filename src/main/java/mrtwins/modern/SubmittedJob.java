package mrtwins.modern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mrtwins.job.Submission;
import mrtwins.run.Failures;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** A running job, watched through this API. */
final class SubmittedJob implements Submission {
  private static final int EVENTS_AT_A_TIME = 100;

  private final Job job;
  private final List<String> failures = new ArrayList<>();
  private int eventsSeen;
  private boolean ended;

  private SubmittedJob(Job job) {
    this.job = job;
  }

  static Submission submit(Job job) throws IOException {
    try {
      job.submit();
      return new SubmittedJob(job);
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  @Override
  public String id() {
    return job.getJobID().toString();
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
    for (CounterGroup group : job.getCounters()) {
      for (Counter counter : group) {
        values.merge(counter.getName(), counter.getValue(), Long::sum);
      }
    }
    return values;
  }

  @Override
  public List<String> taskFailures() throws IOException {
    try {
      for (TaskCompletionEvent event : job.getTaskCompletionEvents(eventsSeen, EVENTS_AT_A_TIME)) {
        eventsSeen++;
        if (event.getStatus() == TaskCompletionEvent.Status.FAILED
            || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
          failures.add(String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId())));
        }
      }
      return failures;
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }

  @Override
  public String failureInfo() throws IOException {
    try {
      return job.getStatus().getFailureInfo();
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }

  @Override
  public void close() throws IOException {
    if (!ended) {
      job.killJob();
    }
    job.close();
  }
}
