package mrtwins.tally;

import java.util.HashSet;
import java.util.Set;

/**
 * Tells whether a table should flush while it is still small. A large table misses the processor's
 * caches, and repays that only if words come again. So one that finds mostly new words stays small,
 * until it turns out that words it has flushed are coming back.
 */
final class FlushTiming {
  /** The share of hashes, as a power of one half, that stands for all words. */
  static final int SAMPLE_BITS = 10;

  private static final long SMALL_BYTES = 12 << 20;

  /** Each flush is one more run for a reducer to hold. */
  private static final int MAX_EARLY_FLUSHES = 128;

  private final Set<Integer> distinctSamples = new HashSet<>();
  private long samples;
  private int flushes;

  boolean isDue(long bytes, long distinctWords, long allWords) {
    return bytes >= SMALL_BYTES && 3 * distinctWords > allWords && mayFlushEarly();
  }

  private boolean mayFlushEarly() {
    return flushes < MAX_EARLY_FLUSHES && 2 * samples <= 3L * distinctSamples.size();
  }

  void neverEarly() {
    flushes = MAX_EARLY_FLUSHES;
  }

  /** Takes the hashes of a flush's sample. */
  void observe(int[] hashes) {
    if (mayFlushEarly()) {
      flushes++;
      samples += hashes.length;
      for (int hash : hashes) {
        distinctSamples.add(hash);
      }
    }
  }
}
