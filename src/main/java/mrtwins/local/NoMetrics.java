package mrtwins.local;

import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;

/** Hadoop's own looks for settings files and registers with JMX, for no one in a short run. */
final class NoMetrics extends MetricsSystemImpl {
  @Override
  public synchronized MetricsSystem init(String prefix) {
    return this;
  }
}
