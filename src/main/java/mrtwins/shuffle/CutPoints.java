package mrtwins.shuffle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses ranges that give each reducer a like share of the distinct words in a sample. */
public final class CutPoints {
  private static final int MAX_LENGTH = 128;

  // As Latin-1, strings sort like their bytes.
  private final Set<String> sample = new HashSet<>();

  public void observe(byte[] word, int from, int to) {
    if (from < to) {
      sample.add(new String(word, from, Math.min(to - from, MAX_LENGTH), ISO_8859_1));
    }
  }

  /** At most {@code wanted} ranges; fewer if the sample has few words. */
  public Partitions choose(int wanted) {
    List<String> sorted = new ArrayList<>(sample);
    Collections.sort(sorted);
    int ranges = Math.min(wanted, sorted.size());
    List<byte[]> cutPoints = new ArrayList<>();
    for (int i = 1; i < ranges; i++) {
      cutPoints.add(sorted.get((int) ((long) sorted.size() * i / ranges)).getBytes(ISO_8859_1));
    }
    return Partitions.ranges(cutPoints);
  }
}
