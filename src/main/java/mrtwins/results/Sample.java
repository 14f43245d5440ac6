package mrtwins.results;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run.
 *
 * @param setting an index into the design's settings
 * @param round 0 for the warm-up
 * @param seconds from submission to the end; null if the run failed or its output was wrong
 * @param peakBytes the resident memory of the largest JVM; 0 if unknown
 */
public record Sample(
    int setting,
    int round,
    @Nullable Double seconds,
    @Nullable String failure,
    List<Task> tasks,
    Map<String, Long> counters,
    List<Long> partitionBytes,
    long peakBytes) {
  /** In seconds since the job was submitted. A map's shuffle ends at its start. */
  public record Task(String kind, int number, double start, double shuffleEnd, double end) {}

  public static Sample failed(int setting, int round, String failure) {
    return new Sample(setting, round, null, failure, List.of(), Map.of(), List.of(), 0);
  }

  /** Each phase is the time during which at least one task was in it. */
  public double mapSeconds() {
    return covered("map", Task::start, Task::end);
  }

  public double shuffleSeconds() {
    return covered("reduce", Task::start, Task::shuffleEnd);
  }

  public double reduceSeconds() {
    return covered("reduce", Task::shuffleEnd, Task::end);
  }

  public long counter(String name) {
    return counters.getOrDefault(name, 0L);
  }

  private double covered(String kind, ToDoubleFunction<Task> from, ToDoubleFunction<Task> to) {
    double total = 0;
    double reached = Double.NEGATIVE_INFINITY;
    for (Task task :
        tasks.stream()
            .filter(one -> one.kind().equals(kind))
            .sorted(Comparator.comparingDouble(from))
            .toList()) {
      total += Math.max(0, to.applyAsDouble(task) - Math.max(reached, from.applyAsDouble(task)));
      reached = Math.max(reached, to.applyAsDouble(task));
    }
    return total;
  }
}
