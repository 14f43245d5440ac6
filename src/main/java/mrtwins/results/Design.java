package mrtwins.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What an experiment runs.
 *
 * @param factors each factor's values, its baseline first; inputs and jobs are not compared
 * @param settings each a value for every factor that applies
 * @param noise the share by which medians must differ to count
 * @param fixed what else shapes the runs, such as the identity of each input
 */
public record Design(
    Map<String, List<String>> factors,
    List<Map<String, String>> settings,
    int runs,
    double noise,
    Map<String, String> fixed) {
  public static final String INPUT = "input";
  public static final String JOB = "job";
  public static final String API = "api";
  public static final String COMBINER = "combiner";
  public static final String PARTITIONS = "partitions";
  public static final String TOKENIZER = "tokenizer";

  /** For each input and job: the baseline with one factor changed at a time or, if full, all. */
  public static Design of(
      Map<String, List<String>> factors,
      boolean full,
      int runs,
      double noise,
      Map<String, String> fixed) {
    List<Map<String, String>> settings = List.of(Map.of());
    for (var factor : factors.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> start : settings) {
        if (factor.getKey().equals(TOKENIZER) && "dedup".equals(start.get(JOB))) {
          longer.add(start);
          continue;
        }
        boolean mayVary = full || changesIn(start, factors) == 0;
        for (String value : mayVary ? factor.getValue() : factor.getValue().subList(0, 1)) {
          longer.add(with(start, factor.getKey(), value));
        }
      }
      settings = longer;
    }
    return new Design(factors, settings, runs, noise, fixed);
  }

  public static boolean isCompared(String factor) {
    return !factor.equals(INPUT) && !factor.equals(JOB);
  }

  public static Map<String, String> with(Map<String, String> setting, String factor, String value) {
    Map<String, String> changed = new LinkedHashMap<>(setting);
    changed.put(factor, value);
    return changed;
  }

  public static String describe(Map<String, String> setting) {
    return setting.entrySet().stream()
        .map(one -> one.getKey() + "=" + one.getValue())
        .collect(Collectors.joining(", "));
  }

  private static long changesIn(Map<String, String> setting, Map<String, List<String>> factors) {
    return factors.entrySet().stream()
        .filter(factor -> isCompared(factor.getKey()) && setting.containsKey(factor.getKey()))
        .filter(factor -> !factor.getValue().get(0).equals(setting.get(factor.getKey())))
        .count();
  }
}
