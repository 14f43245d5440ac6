package mrtwins.text;

import java.util.function.IntPredicate;

/**
 * A set of ASCII bytes, tested eight at a time. Counting up from 0, membership flips at a few
 * values. Adding {@code 128 - v} to a byte sets its high bit if the byte is at least {@code v}, so
 * the exclusive or of those sums tells whether it has passed an odd number of flips.
 */
final class Separators {
  /** How much text is looked at in one go. */
  private static final int WINDOW = 4096;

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

  /** One bit for each of the 64 bytes from {@code at} that lie before {@code to}. */
  static long within(int at, int to) {
    return -1L >>> Math.max(0, Long.SIZE - (to - at));
  }

  /**
   * One bit for each of the 64 bytes from {@code at}, set unless the byte is a separator. Calls
   * must go through a text in order, from 0.
   */
  long othersAt(byte[] text, int at, int to) {
    int first = at % WINDOW / Long.BYTES;
    if (first == 0) {
      markOthers(eights, Bytes.copyTo(eights, text, at, Math.min(to, at + WINDOW)));
    }
    long[] marks = eights;
    return marks[first]
        | marks[first + 1] << 8
        | marks[first + 2] << 16
        | marks[first + 3] << 24
        | marks[first + 4] << 32
        | marks[first + 5] << 40
        | marks[first + 6] << 48
        | marks[first + 7] << 56;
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
}
