package mrtwins.compare;

import mrtwins.job.JobResult;
import mrtwins.job.Totals;

/** Whether a counter must be equal on both sides and, if not, why it may differ. */
public enum CounterRule {
  MUST_MATCH("The data fixes it, so a difference is a fault."),
  SPLIT_CLASS_NAME("Each split is stored with its class name, which is the API's own."),
  PULLED_VALUES(
      "Legacy counts the values that a reducer or combiner pulled, and modern all of them. Legacy"
          + " also runs its combiner while reducers merge."),
  SPILLS("It follows the timing of spills and merges."),
  ENVIRONMENT("It measures the machine or Hadoop's own files, not the job's logic.");

  public final String reason;

  CounterRule(String reason) {
    this.reason = reason;
  }

  /** For two runs with the same splits. */
  public static CounterRule of(String counterKey) {
    if (counterKey.startsWith(Totals.class.getName() + ":")) {
      return MUST_MATCH;
    }
    return switch (JobResult.nameOf(counterKey)) {
      case "MAP_INPUT_RECORDS",
          "MAP_OUTPUT_RECORDS",
          "MAP_OUTPUT_BYTES",
          "REDUCE_INPUT_GROUPS",
          "REDUCE_OUTPUT_RECORDS" ->
          MUST_MATCH;
      case "SPLIT_RAW_BYTES" -> SPLIT_CLASS_NAME;
      case "REDUCE_INPUT_RECORDS", "COMBINE_INPUT_RECORDS", "COMBINE_OUTPUT_RECORDS" ->
          PULLED_VALUES;
      case "SPILLED_RECORDS",
          "MAP_OUTPUT_MATERIALIZED_BYTES",
          "REDUCE_SHUFFLE_BYTES",
          "SHUFFLED_MAPS",
          "MERGED_MAP_OUTPUTS" ->
          SPILLS;
      default -> ENVIRONMENT;
    };
  }
}
