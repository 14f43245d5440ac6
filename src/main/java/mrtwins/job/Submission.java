package mrtwins.job;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A job that Hadoop has accepted, in either API. */
public interface Submission extends Closeable {
  String id();

  boolean isComplete() throws IOException;

  boolean isSuccessful() throws IOException;

  float mapProgress() throws IOException;

  float reduceProgress() throws IOException;

  /** Each counter's value, by its name. */
  Map<String, Long> counters() throws IOException;

  /** The diagnostics of each failed task attempt so far. The local runner gives none. */
  List<String> taskFailures() throws IOException;

  /** What the cluster says of a failed job as a whole. */
  String failureInfo() throws IOException;

  /** Kills the job if it was never seen to end. */
  @Override
  void close() throws IOException;
}
