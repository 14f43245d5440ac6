package mrtwins.tally;

import mrtwins.text.Bytes;

/**
 * Seven bytes of a word and how many are left, as a long whose signed order is the words' order.
 * Two equal keys mean equal words unless {@link #continues}.
 */
final class SortKey {
  static final int BYTES = 7;

  private SortKey() {}

  static long of(byte[] word, int from, int length) {
    long bytes = Long.reverseBytes(Bytes.shortAt(word, from, Math.min(length, BYTES)));
    return (bytes | Math.min(length, BYTES + 1)) ^ Long.MIN_VALUE;
  }

  static boolean continues(long key) {
    return (key & 0xFF) > BYTES;
  }
}
