package mrtwins.modern;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import mrtwins.job.JobResult;
import mrtwins.job.Submission;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;

/** A running job, watched through this API. */
final class SubmittedJob implements Submission {
  private final Job job;

  private SubmittedJob(Job job) {
    this.job = job;
  }

  static Submission submit(Job job) throws IOException {
    try {
      job.submit();
      return new SubmittedJob(job);
    } catch (InterruptedException e) {
      throw Contexts.interrupted(e);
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
    return job.isComplete();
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
        values.put(JobResult.key(group.getName(), counter.getName()), counter.getValue());
      }
    }
    return values;
  }

  @Override
  public void kill() throws IOException {
    job.killJob();
  }

  @Override
  public void close() throws IOException {
    job.close();
  }
}
