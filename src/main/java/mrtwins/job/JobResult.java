package mrtwins.job;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** What a successful job took and counted. */
public final class JobResult implements Serializable {
  public final Instant submitted;
  public final Duration wallTime;
  public final int maps;
  public final int reducers;

  /** By name. */
  public final Map<String, Long> counters;

  public JobResult(
      Instant submitted, Duration wallTime, int maps, int reducers, Map<String, Long> counters) {
    this.submitted = submitted;
    this.wallTime = wallTime;
    this.maps = maps;
    this.reducers = reducers;
    this.counters = counters;
  }

  public long get(Enum<?> counter) {
    return get(counter.name());
  }

  public long get(String name) {
    return counters.getOrDefault(name, 0L);
  }
}
