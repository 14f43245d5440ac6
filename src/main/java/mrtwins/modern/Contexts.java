package mrtwins.modern;

import mrtwins.job.Counting;
import mrtwins.run.Failures;
import mrtwins.shuffle.Emitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Fits this API to the core, which knows no InterruptedException. The legacy API fits as it is. */
final class Contexts {
  private Contexts() {}

  static <K, V> Emitter<K, V> output(TaskInputOutputContext<?, ?, K, V> context) {
    return (key, value) -> {
      try {
        context.write(key, value);
      } catch (InterruptedException e) {
        throw Failures.interrupted(e);
      }
    };
  }

  static Counting counters(TaskAttemptContext context) {
    return (counter, amount) -> context.getCounter(counter).increment(amount);
  }
}
