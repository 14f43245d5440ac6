package mrtwins.verify.probe;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;
import org.jspecify.annotations.Nullable;

/** Follows one job from its submission to its end, and writes both into the logbook. */
final class WatchedJob {
  private static final AtomicInteger NUMBERS = new AtomicInteger();
  private static final List<WatchedJob> RUNNING = new CopyOnWriteArrayList<>();
  private static final int TIDYING_MILLIS = 3000;
  private static volatile boolean abandoned;

  private final int number = NUMBERS.incrementAndGet();
  private final Map<String, String> settings = new HashMap<>();
  private final ClientProtocol client;
  private final JobID id;
  private final FileSystem fs;
  private final Path submitFolder;

  private WatchedJob(ClientProtocol client, JobID id, FileSystem fs, Path submitFolder) {
    this.client = client;
    this.id = id;
    this.fs = fs;
    this.submitFolder = submitFolder;
  }

  /** Reads the job's settings from the file that its tasks will read. */
  static WatchedJob prepare(ClientProtocol client, JobID id, Path submitFolder, Configuration conf)
      throws IOException {
    WatchedJob job = new WatchedJob(client, id, submitFolder.getFileSystem(conf), submitFolder);
    Path file = JobSubmissionFiles.getJobConfPath(submitFolder);
    Configuration submitted = new Configuration(false);
    try (InputStream in = job.fs.open(file)) {
      submitted.addResource(in);
      submitted.forEach(entry -> job.settings.put(entry.getKey(), entry.getValue()));
    }
    SeenJob seen = job.record("It never finished.", Map.of());
    if (!seen.outputFolder().isEmpty()) {
      Path output = new Path(seen.outputFolder());
      Footprint.claimIfNew(output.getFileSystem(conf), output);
    }
    if (client instanceof LocalJobRunner) {
      CacheLinks.prepare(submitted);
    }
    if (job.number == Probe.ORDERS.failingJob()) {
      doom(submitted);
      try (OutputStream out = job.fs.create(file)) {
        submitted.writeXml(out);
      }
    }
    return job;
  }

  /**
   * Each task, of either API and with or without reducers, builds this class as it starts. An
   * abstract one of Hadoop's fails it, and nothing of ours has to be on the cluster.
   */
  private static void doom(Configuration job) {
    job.set(
        MRConfig.RESOURCE_CALCULATOR_PROCESS_TREE, ResourceCalculatorProcessTree.class.getName());
    job.setInt(MRJobConfig.MAP_MAX_ATTEMPTS, 1);
    job.setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, 1);
    job.setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
    job.setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
    job.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
  }

  void submitted() {
    RUNNING.add(this);
  }

  static boolean needs(ClientProtocol client) {
    return RUNNING.stream().anyMatch(job -> job.client.equals(client));
  }

  /** Gives a copy, as the local runner's could turn complete before we have seen it so. */
  static @Nullable JobStatus observe(@Nullable JobStatus live)
      throws IOException, InterruptedException {
    JobStatus status = live == null ? null : (JobStatus) live.clone();
    if (status != null && status.isJobComplete()) {
      for (WatchedJob job : RUNNING) {
        if (job.id.toString().equals(status.getJobID().toString())) {
          job.finish(status);
        }
      }
    }
    return status;
  }

  static void abandonAll() {
    abandoned = true;
  }

  /** As the JVM ends: waits for the jobs that the driver did not wait for, or kills them. */
  static void settleAll() {
    try {
      for (WatchedJob job : RUNNING) {
        job.settle();
      }
      FileSystem.closeAll();
    } catch (IOException | InterruptedException e) {
      e.printStackTrace(System.err);
    }
  }

  private void settle() throws IOException, InterruptedException {
    while (!abandoned && observe(client.getJobStatus(id)) != null && RUNNING.contains(this)) {
      Thread.sleep(50);
    }
    if (RUNNING.contains(this) && !(client instanceof LocalJobRunner)) {
      client.killJob(id);
    }
  }

  private synchronized void finish(JobStatus status) throws IOException, InterruptedException {
    if (!RUNNING.contains(this)) {
      return;
    }
    // The local runner logs the cause and removes its cache links only after the job has ended.
    for (int waited = 0;
        client instanceof LocalJobRunner && waited < TIDYING_MILLIS && fs.exists(submitFolder);
        waited++) {
      Thread.sleep(1);
    }
    if (status.getState() == JobStatus.State.SUCCEEDED) {
      record("", plain(client.getJobCounters(id)));
    } else {
      record(
          LocalFailures.of(id.toString())
              .orElse(status.getState() + ": " + status.getFailureInfo()),
          Map.of());
    }
    RUNNING.remove(this);
  }

  private SeenJob record(String failure, Map<String, Map<String, Long>> counters)
      throws IOException {
    SeenJob seen = new SeenJob(number, settings, failure, counters);
    Probe.BOOK.write(seen);
    return seen;
  }

  private static Map<String, Map<String, Long>> plain(@Nullable Counters counters) {
    Map<String, Map<String, Long>> groups = new HashMap<>();
    for (CounterGroup group : counters == null ? new Counters() : counters) {
      for (Counter counter : group) {
        groups
            .computeIfAbsent(group.getName(), unused -> new HashMap<>())
            .put(counter.getName(), counter.getValue());
      }
    }
    return groups;
  }
}
