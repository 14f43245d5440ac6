package mrtwins.text;

import java.util.function.IntPredicate;

/**
 * A set of ASCII bytes, tested eight at a time. Counting up from 0, membership flips at a few
 * values. Adding {@code 128 - v} to a byte sets its high bit if the byte is at least {@code v}, so
 * the exclusive or of those sums tells whether it has passed an odd number of flips.
 */
final class Separators {
  private static final int MAX_FLIPS = 8;

  /** Moves the high bit of each byte into the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final long[] addends = new long[MAX_FLIPS];
  private final long zeroIsOther;

  Separators(IntPredicate isSeparator) {
    zeroIsOther = isSeparator.test(0) ? 0 : Bytes.HIGH_BITS;
    int flips = 0;
    for (int value = 1; value < 0x80; value++) {
      if (isSeparator.test(value) != isSeparator.test(value - 1)) {
        addends[flips++] = (0x80 - value) * Bytes.ONES;
      }
    }
  }

  /** One bit for each of eight bytes, set unless the byte is a separator. */
  long othersAmong(long eight) {
    long ascii = eight & ~Bytes.HIGH_BITS;
    long[] a = addends;
    long flipped =
        (ascii + a[7])
            ^ (ascii + a[6])
            ^ (ascii + a[5])
            ^ (ascii + a[4])
            ^ (ascii + a[3])
            ^ (ascii + a[2])
            ^ (ascii + a[1])
            ^ (ascii + a[0]);
    long others = ((flipped ^ zeroIsOther) | eight) & Bytes.HIGH_BITS;
    return (others * GATHER) >>> 56;
  }
}
