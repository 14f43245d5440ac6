package mrtwins.job;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;

/** A job that Hadoop has accepted, in either API. */
public interface Submission extends Closeable {
  String id();

  boolean isComplete() throws IOException;

  boolean isSuccessful() throws IOException;

  float mapProgress() throws IOException;

  float reduceProgress() throws IOException;

  /** Each counter's value, by its group's name, a colon and its own name. */
  Map<String, Long> counters() throws IOException;

  void kill() throws IOException;
}
