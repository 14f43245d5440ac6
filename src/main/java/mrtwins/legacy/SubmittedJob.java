package mrtwins.legacy;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import mrtwins.job.JobResult;
import mrtwins.job.Submission;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;

/** A running job, watched through this API. */
final class SubmittedJob implements Submission {
  private final JobClient client;
  private final RunningJob job;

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
    for (Counters.Group group : job.getCounters()) {
      for (Counters.Counter counter : group) {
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
    client.close();
  }
}
