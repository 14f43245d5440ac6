package mrtwins.tally;

import java.util.concurrent.ThreadLocalRandom;
import mrtwins.text.Bytes;

/** Where words go in a table whose size is a power of two, and how such a table grows. */
final class Hash {
  static final int MIN_SLOTS = 1024;
  private static final int SMALL_TABLE = 1 << 18;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  // Chosen afresh, so that no fixed input collides every time. Results do not depend on it.
  private final long seed = ThreadLocalRandom.current().nextLong() | 1;

  long of(long head, long tail) {
    return (fold(head * seed) + (tail >>> Integer.SIZE)) * MIX;
  }

  /** Of at least eight bytes. */
  long of(byte[] text, int from, int to) {
    long hash = (long) to - from;
    for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
      hash = fold((hash + fold(Bytes.longAt(text, at))) * seed);
    }
    return fold((hash + fold(Bytes.longAt(text, to - Long.BYTES))) * seed) * MIX;
  }

  /** A product's low bits know nothing of its factors' high ones. */
  private static long fold(long value) {
    return value ^ (value >>> Integer.SIZE);
  }

  static int index(long hash, int size) {
    return (int) (hash >>> Long.numberOfLeadingZeros(size - 1L));
  }

  static boolean fits(int words, int slots) {
    return words <= slots / 8 * 5;
  }

  static int grown(int slots) {
    return slots <= SMALL_TABLE ? 4 * slots : 2 * slots;
  }
}
