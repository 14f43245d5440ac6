package mrtwins.tally;

import mrtwins.text.Bytes;

/**
 * How far a word lies above a lower one, as an offset-value code: the first column of four bytes in
 * which they differ, and what the word has there. Of two words measured from the same one, the
 * nearer is the lower, and the other is just as far from that. So only equal distances need a look
 * at the words.
 */
final class Distance {
  static final long NONE = 0;

  /** Beyond all words. */
  static final long END = Long.MAX_VALUE;

  private static final int COLUMN_BYTES = 4;
  private static final int LENGTH_BITS = 3;
  private static final int VALUE_BITS = COLUMN_BYTES * Byte.SIZE + LENGTH_BITS;
  private static final int LAST_COLUMN = (int) (END >>> VALUE_BITS);

  private Distance() {}

  /** From a lower word with which it shares so many bytes. */
  static long of(byte[] word, int length, int shared) {
    int from = shared & -COLUMN_BYTES;
    int bytes = Math.min(length - from, COLUMN_BYTES);
    long value = Long.reverseBytes(Bytes.shortAt(word, from, bytes)) >>> Integer.SIZE;
    return (long) (LAST_COLUMN - from / COLUMN_BYTES) << VALUE_BITS | value << LENGTH_BITS | bytes;
  }

  /** What two words at this distance share at least, if they are that long. */
  static int sharedBytes(long distance) {
    return (LAST_COLUMN - (int) (distance >>> VALUE_BITS)) * COLUMN_BYTES;
  }
}
