package micro;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What the calls got through. JMH turns each field into a rate. */
@State(Scope.Thread)
@AuxCounters
public class Work {
  public long bytes;
  public long words;
  public long inLargestPartition;

  @Setup(Level.Iteration)
  public void reset() {
    bytes = 0;
    words = 0;
    inLargestPartition = 0;
  }

  void add(Sample sample) {
    bytes += sample.bytes.length;
    words += sample.words;
  }
}
