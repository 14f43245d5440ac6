package mrtwins.shuffle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import mrtwins.text.Bytes;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;

/** Which reducer gets a word: by Hadoop's hash, or by ranges that keep the parts in order. */
public final class Partitions {
  private static final String HASHED = "mrtwins.partitions.hashed";
  private static final String CUT_POINTS = "mrtwins.partitions.cut-points";

  private final int count;
  private final byte[][] cutPoints;

  private Partitions(int count, byte[][] cutPoints) {
    this.count = count;
    this.cutPoints = cutPoints;
  }

  public static Partitions hashed(int count) {
    return new Partitions(count, new byte[0][]);
  }

  /** Each cut point, ascending and not empty, is the lowest word of a partition after the first. */
  public static Partitions ranges(List<byte[]> cutPoints) {
    return new Partitions(cutPoints.size() + 1, cutPoints.toArray(new byte[0][]));
  }

  public static Partitions load(Configuration conf) {
    List<byte[]> cutPoints = new ArrayList<>();
    for (String encoded : conf.getStringCollection(CUT_POINTS)) {
      cutPoints.add(Base64.getDecoder().decode(encoded));
    }
    return cutPoints.isEmpty() ? hashed(conf.getInt(HASHED, 1)) : ranges(cutPoints);
  }

  public void store(Configuration conf) {
    conf.setInt(HASHED, count);
    conf.setStrings(
        CUT_POINTS,
        Arrays.stream(cutPoints).map(Base64.getEncoder()::encodeToString).toArray(String[]::new));
  }

  public int count() {
    return count;
  }

  public boolean areRanges() {
    return cutPoints.length > 0;
  }

  /** Whether the parts, joined in name order, are sorted. */
  public boolean keepOrder() {
    return areRanges() || count == 1;
  }

  public int of(Text word) {
    return of(word.getBytes(), 0, word.getLength());
  }

  /** Quicker for ascending words, given the partition of the one before. */
  public int following(int previous, byte[] word, int from, int to) {
    boolean stays =
        previous == cutPoints.length
            ? keepOrder()
            : previous < cutPoints.length
                && Bytes.compare(word, from, to, cutPoints[previous], 0, cutPoints[previous].length)
                    < 0;
    return stays ? previous : of(word, from, to);
  }

  public int of(byte[] word, int from, int to) {
    if (!keepOrder()) {
      // What HashPartitioner computes from Text.hashCode.
      return (WritableComparator.hashBytes(word, from, to - from) & Integer.MAX_VALUE) % count;
    }
    int low = 0;
    int high = cutPoints.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      byte[] cut = cutPoints[middle];
      if (Bytes.compare(word, from, to, cut, 0, cut.length) < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
