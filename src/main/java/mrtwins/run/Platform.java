package mrtwins.run;

import java.io.IOException;
import mrtwins.console.Console;
import mrtwins.job.JobPlan;
import mrtwins.job.Layout;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import mrtwins.output.Workspace;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Where jobs run. */
public interface Platform extends Layout {
  /** Hadoop's settings for this platform, the user's included. */
  Configuration configuration();

  /** Fits Hadoop's buffers to a job, but for those that the user has set. */
  void tune(JobPlan plan, long inputBytes);

  Submission submit(Twin twin, JobPlan plan, Path output) throws IOException;

  Storage storage(Workspace workspace, Console console, Cleanup cleanup);

  /** Throws if a running job is bound to fail. */
  void checkRunning(Submission job) throws IOException;

  /** Changes a failed plan if another run of it would tell the cause better, and says so. */
  boolean prepareRetry(JobPlan plan, IOException failure);

  /** What brought a job down. */
  Throwable failureOf(Submission job) throws IOException;

  /** How long to wait between looks at a running job. */
  int pollMillis();

  /** Such as "the local runner". */
  String name();

  /** Such as "2 NodeManagers". */
  String capacity() throws IOException;

  /** The process is going down: running tasks must leave no more files. */
  void halt();

  /** Opens a platform for one run. */
  interface Factory {
    Platform open(Workspace workspace, UserSettings settings, Cleanup cleanup) throws IOException;
  }
}
