package mrtwins.text;

import java.util.function.IntPredicate;

/**
 * A set of ASCII bytes, tested eight at a time. Counting up from 0, membership flips at a few
 * values. Adding {@code 128 - v} to a byte sets its high bit if the byte is at least {@code v}, so
 * the exclusive or of those sums tells whether it has passed an odd number of flips.
 */
final class Separators {
  /** How much text {@link #mark} takes at once. */
  static final int WINDOW = 4096;

  private static final int MAX_FLIPS = 8;

  /** Moves the high bit of each byte into the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final IntPredicate isSeparator;
  private final long[] addends = new long[MAX_FLIPS];
  private final long zeroIsOther;
  private final long[] eights = new long[WINDOW / Long.BYTES];

  /** The set may be up to four ranges. */
  Separators(IntPredicate isSeparator) {
    this.isSeparator = isSeparator;
    zeroIsOther = isSeparator.test(0) ? 0 : Bytes.HIGH_BITS;
    int flips = 0;
    for (int value = 1; value < 0x80; value++) {
      if (isSeparator.test(value) != isSeparator.test(value - 1)) {
        addends[flips++] = (0x80 - value) * Bytes.ONES;
      }
    }
  }

  boolean has(byte value) {
    return value >= 0 && isSeparator.test(value);
  }

  /** Looks at a window of text, for {@link #othersAt}. */
  void mark(byte[] text, int from, int to) {
    int count = (to - from + Long.BYTES - 1) / Long.BYTES;
    for (int i = 0; i < count; i++) {
      eights[i] = Bytes.longAt(text, from + i * Long.BYTES);
    }
    markOthers(eights, count);
  }

  /** Plain arithmetic on an array, which the compiler turns into vector instructions. */
  private void markOthers(long[] eights, int count) {
    long a0 = addends[0];
    long a1 = addends[1];
    long a2 = addends[2];
    long a3 = addends[3];
    long a4 = addends[4];
    long a5 = addends[5];
    long a6 = addends[6];
    long a7 = addends[7];
    long zero = zeroIsOther;
    for (int i = 0; i < count; i++) {
      long x = eights[i] & ~Bytes.HIGH_BITS;
      long flipped =
          (x + a0) ^ (x + a1) ^ (x + a2) ^ (x + a3) ^ (x + a4) ^ (x + a5) ^ (x + a6) ^ (x + a7);
      eights[i] = ((((flipped ^ zero) | eights[i]) & Bytes.HIGH_BITS) * GATHER) >>> 56;
    }
  }

  /**
   * One bit for each of 64 bytes from an offset in the window, set unless the byte is a separator.
   */
  long othersAt(int offset) {
    long mask = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      mask |= eights[offset / Long.BYTES + i] << (i * Long.BYTES);
    }
    return mask;
  }
}
