package mrtwins.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  static final Comparator<String> ORDER =
      Comparator.comparing(CounterRule::of)
          .thenComparing(name -> !isOurs(name))
          .thenComparing(name -> name);

  public final String reason;

  CounterRule(String reason) {
    this.reason = reason;
  }

  /** For two runs with the same splits. */
  public static CounterRule of(String counter) {
    if (isOurs(counter)) {
      return MUST_MATCH;
    }
    return switch (counter) {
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

  /** Those that are not zero on both sides, in the order to show them. */
  public static List<String> worthShowing(Map<String, Long> legacy, Map<String, Long> modern) {
    return Stream.concat(legacy.entrySet().stream(), modern.entrySet().stream())
        .filter(counter -> counter.getValue() != 0)
        .map(Map.Entry::getKey)
        // Local tasks share one heap, which this adds up once for each of them.
        .filter(name -> !name.equals("COMMITTED_HEAP_BYTES"))
        .distinct()
        .sorted(ORDER)
        .toList();
  }

  private static boolean isOurs(String counter) {
    return Stream.of(Totals.values()).anyMatch(total -> total.name().equals(counter));
  }
}
