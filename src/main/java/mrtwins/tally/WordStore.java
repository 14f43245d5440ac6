package mrtwins.tally;

import java.nio.ByteBuffer;
import java.util.Arrays;
import mrtwins.text.Bytes;

/** Words one after another in one array, each behind its count and its length. */
final class WordStore {
  private static final int HEADER = Long.BYTES + Integer.BYTES;

  /** Short words are written as two longs. */
  private static final int SLACK = 2 * Long.BYTES;

  private final int budget;
  private byte[] bytes = new byte[1024];
  private ByteBuffer numbers = Bytes.littleEndian(bytes, 0);
  private int used;

  WordStore(int budget) {
    this.budget = budget;
  }

  static int bytesFor(int length) {
    return HEADER + length;
  }

  /** Copies a word in, and gives the index of its first byte, by which it is known. */
  int add(byte[] text, int from, int length, long count) {
    int word = open(length, count);
    System.arraycopy(text, from, bytes, word, length);
    return word;
  }

  /** A word of up to 16 bytes, the first ones lowest. */
  void add(long head, long tail, int length, long count) {
    int word = open(length, count);
    numbers.putLong(word, head).putLong(word + Long.BYTES, tail);
  }

  private int open(int length, long count) {
    int word = used + HEADER;
    used = word + length;
    if (used + SLACK > bytes.length) {
      // A little over the budget, so that the batch that fills the store needs no other copy.
      resize(
          (int) Math.max(Math.min(4L * bytes.length, budget + (budget >> 4)), used + (used >> 4)));
    }
    numbers.putLong(word - HEADER, count).putInt(word - Integer.BYTES, length);
    return word;
  }

  /** Makes room for so many more bytes, and no more. */
  void reserve(int more) {
    if (used + more + SLACK > bytes.length) {
      resize(used + more);
    }
  }

  private void resize(int capacity) {
    bytes = Arrays.copyOf(bytes, capacity + SLACK);
    numbers = Bytes.littleEndian(bytes, 0);
  }

  byte[] bytes() {
    return bytes;
  }

  int length(int word) {
    return (int) (Bytes.longAt(bytes, word - Long.BYTES) >>> 32);
  }

  boolean holds(int word, byte[] text, int from, int length) {
    return length(word) == length && Bytes.commonPrefix(bytes, word, text, from, length) == length;
  }

  /** Brings a word's header and first bytes into the cache. Any index will do. */
  int touch(int word) {
    return bytes[Math.min(bytes.length - 1, Math.max(0, word - HEADER))]
        + bytes[Math.min(bytes.length - 1, word + 48)];
  }

  long count(int word) {
    return Bytes.longAt(bytes, word - HEADER);
  }

  void increase(int word, long count) {
    numbers.putLong(word - HEADER, count(word) + count);
  }

  int first() {
    return HEADER;
  }

  int next(int word) {
    return word + length(word) + HEADER;
  }

  int used() {
    return used;
  }

  void clear() {
    used = 0;
  }
}
