package mrtwins.results;

import mrtwins.console.Display;

/** Where and with what something was measured. It names no host and no user. */
public record Environment(
    String date,
    String processor,
    int cores,
    long memoryBytes,
    String system,
    String java,
    String hadoop,
    String version,
    String commit) {
  public String describe() {
    return "%s; %s, %s, %s of memory; %s; Java %s; Hadoop %s; MapReduce Twins %s, commit %s."
        .formatted(
            date,
            processor,
            Display.amount(cores, "core"),
            Display.size((double) memoryBytes),
            system,
            java,
            hadoop,
            version,
            commit);
  }

  /** Whether samples taken there and here may be mixed. */
  public boolean isLike(Environment other) {
    return equals(
        new Environment(
            date,
            other.processor,
            other.cores,
            memoryBytes,
            other.system,
            other.java,
            other.hadoop,
            other.version,
            other.commit));
  }
}
