package mrtwins.verify;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * What one pass over a dataset leaves: enough to compare it, in memory that does not grow with it.
 */
final class Digest {
  private static final int BUCKETS = 1 << 16;
  private static final long ODD = 0x9E3779B97F4A7C15L;

  /** How alike two datasets are, the most alike first. */
  enum Likeness {
    SAME,
    OTHER_ORDER,
    OTHER_PARTS,
    OTHER_RECORDS
  }

  // A sum of hashes is the same in any order; a chain is not.
  private final long[] bucketSums = new long[BUCKETS];
  private final Map<String, Long> partSums = new HashMap<>();
  private final Map<String, Long> partChains = new HashMap<>();
  private long records;

  Digest(Dataset dataset) throws IOException {
    for (Dataset.Part part : dataset.parts()) {
      add(part, dataset.conf());
    }
  }

  private void add(Dataset.Part part, Configuration conf) throws IOException {
    long[] sumAndChain = new long[2];
    long earlier = records;
    new Dataset(List.of(part), conf)
        .scan(
            (unused, number, record) -> {
              long[] hash = record.hash();
              long value = valueOf(hash);
              bucketSums[bucketOf(hash)] += value;
              sumAndChain[0] += value;
              sumAndChain[1] = Long.rotateLeft(sumAndChain[1] * ODD, 29) + value;
              records++;
              return true;
            });
    if (records > earlier) { // The APIs differ in the empty files that they make.
      partSums.merge(part.number(), sumAndChain[0], Long::sum);
      partChains.merge(part.number(), sumAndChain[1], Long::sum);
    }
  }

  static int bucketOf(long[] hash) {
    return (int) hash[0] & (BUCKETS - 1);
  }

  /** Odd, so that no number of copies of a record adds up to nothing. */
  static long valueOf(long[] hash) {
    return hash[1] | 1;
  }

  long records() {
    return records;
  }

  boolean differsIn(int bucket, Digest other) {
    return bucketSums[bucket] != other.bucketSums[bucket];
  }

  Likeness likeness(Digest other) {
    if (records != other.records || !Arrays.equals(bucketSums, other.bucketSums)) {
      return Likeness.OTHER_RECORDS;
    }
    if (!partSums.equals(other.partSums)) {
      return Likeness.OTHER_PARTS;
    }
    return partChains.equals(other.partChains) ? Likeness.SAME : Likeness.OTHER_ORDER;
  }
}
