package mrtwins.run;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import mrtwins.console.Console;
import mrtwins.console.ProgressBar;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import org.apache.hadoop.fs.Path;

/** Submits a job and waits for it. Both APIs are polled here, and so at the same rate. */
public final class JobWatcher {
  private final Platform platform;
  private final Console console;
  private final Cleanup cleanup;

  public JobWatcher(Platform platform, Console console, Cleanup cleanup) {
    this.platform = platform;
    this.console = console;
    this.cleanup = cleanup;
  }

  public JobResult run(Twin twin, JobPlan plan, Path output) throws IOException {
    try {
      return runOnce(twin, plan, output);
    } catch (IOException failure) {
      if (!platform.prepareRetry(plan, failure)) {
        throw failure;
      }
      output.getFileSystem(plan.conf).delete(output, true);
      return runOnce(twin, plan, output);
    }
  }

  private JobResult runOnce(Twin twin, JobPlan plan, Path output) throws IOException {
    Instant submitted = Instant.now();
    long start = System.nanoTime();
    Submission job = cleanup.open(() -> platform.submit(twin, plan, output));
    try (ProgressBar bar = new ProgressBar(console)) {
      while (!job.isComplete()) {
        platform.checkRunning(job);
        if (bar.isDue()) {
          boolean mapping = job.mapProgress() < 1;
          bar.show(mapping ? "map" : "reduce", mapping ? job.mapProgress() : job.reduceProgress());
        }
        Thread.sleep(platform.pollMillis());
      }
      if (!job.isSuccessful()) {
        throw Failures.ofJob(platform.failureOf(job));
      }
      Duration wallTime = Duration.ofNanos(System.nanoTime() - start);
      return new JobResult(
          submitted, wallTime, plan.maps(), plan.partitions.count(), job.counters());
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }
}
