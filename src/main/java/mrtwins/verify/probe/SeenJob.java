package mrtwins.verify.probe;

import java.io.Serializable;
import java.util.Map;

/**
 * A job as it was submitted, and how it ended.
 *
 * @param number its place in the order of submission, counting from 1
 * @param failure why it did not succeed, or empty
 * @param counters by group and name
 */
public record SeenJob(
    int number,
    Map<String, String> settings,
    String failure,
    Map<String, Map<String, Long>> counters)
    implements Serializable {
  public boolean succeeded() {
    return failure.isEmpty();
  }

  public String setting(String key) {
    return settings.getOrDefault(key, "");
  }

  public boolean isMapOnly() {
    return setting("mapreduce.job.reduces").equals("0");
  }

  public String maps() {
    return setting("mapreduce.job.maps");
  }

  public String outputFolder() {
    return setting("mapreduce.output.fileoutputformat.outputdir");
  }
}
