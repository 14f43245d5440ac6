package mrtwins.tally;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import mrtwins.text.Bytes;

/** Words one after another in one array, each behind room for its count and its length. */
final class WordStore {
  private static final int HEADER = Long.BYTES + Integer.BYTES;

  private final int budget;
  private byte[] bytes = new byte[1024];
  private ByteBuffer headers = littleEndian(bytes);
  private int used;

  WordStore(int budget) {
    this.budget = budget;
  }

  /** Copies a word in, and gives the index of its first byte, by which it is known. */
  int add(byte[] text, int from, int length) {
    int word = used + HEADER;
    used = word + length;
    if (used > bytes.length) {
      // The slack lets the batch that fills the store finish without another copy.
      long planned = Math.min(4L * bytes.length, budget + (budget >> 4));
      bytes = Arrays.copyOf(bytes, (int) Math.max(planned, used + (used >> 4)));
      headers = littleEndian(bytes);
    }
    headers.putInt(word - Integer.BYTES, length);
    System.arraycopy(text, from, bytes, word, length);
    return word;
  }

  byte[] bytes() {
    return bytes;
  }

  int length(int word) {
    return (int) (Bytes.longAt(bytes, word - Long.BYTES) >>> 32);
  }

  boolean holds(int word, byte[] text, int from, int length) {
    return Bytes.commonPrefix(bytes, word, text, from, length) == length;
  }

  /** Brings a word's header and first bytes into the cache. */
  int touch(int word) {
    return bytes[Math.max(0, word - HEADER)] + bytes[Math.min(bytes.length - 1, word + 48)];
  }

  long count(int word) {
    return Bytes.longAt(bytes, word - HEADER);
  }

  void setCount(int word, long count) {
    headers.putLong(word - HEADER, count);
  }

  int first() {
    return HEADER;
  }

  int next(int word) {
    return word + length(word) + HEADER;
  }

  boolean isFull() {
    return used >= budget;
  }

  void clear() {
    used = 0;
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
