package mrtwins.job;

import java.io.Serializable;
import java.time.Duration;
import java.util.Map;

/** What a successful job took and counted. */
public final class JobResult implements Serializable {
  public final Duration wallTime;
  public final int maps;
  public final int reducers;

  /** By {@link #key}. */
  public final Map<String, Long> counters;

  public JobResult(Duration wallTime, int maps, int reducers, Map<String, Long> counters) {
    this.wallTime = wallTime;
    this.maps = maps;
    this.reducers = reducers;
    this.counters = counters;
  }

  public static String key(String group, String name) {
    return group + ":" + name;
  }

  public long get(Enum<?> counter) {
    return get(key(counter.getDeclaringClass().getName(), counter.name()));
  }

  public long get(String counterKey) {
    return counters.getOrDefault(counterKey, 0L);
  }

  public static String nameOf(String counterKey) {
    return counterKey.substring(counterKey.indexOf(':') + 1);
  }
}
