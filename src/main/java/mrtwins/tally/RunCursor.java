package mrtwins.tally;

import java.util.Arrays;
import mrtwins.text.Bytes;

/** Walks the words of a run made by {@link RunBuilder}. */
final class RunCursor {
  private final byte[] body;
  private int at;

  byte[] word;
  int length;
  long count;

  /** How many bytes the word shares with the one before. */
  int shared;

  private long key;

  /** Copies both arrays, which Hadoop reuses. */
  RunCursor(byte[] firstWord, int firstLength, byte[] body, int bodyLength) {
    this.body = Arrays.copyOf(body, bodyLength);
    word = Arrays.copyOf(firstWord, firstLength + Long.BYTES);
    arriveAt(firstLength);
  }

  boolean advance() {
    if (at == body.length) {
      return false;
    }
    shared = (int) readNumber();
    int rest = (int) readNumber();
    if (shared + rest + Long.BYTES > word.length) {
      word = Arrays.copyOf(word, 2 * (shared + rest) + Long.BYTES);
    }
    System.arraycopy(body, at, word, shared, rest);
    at += rest;
    arriveAt(shared + rest);
    return true;
  }

  /** For two at the same word: the other counts for both, and this one advances. */
  boolean handCountTo(RunCursor other) {
    other.count += count;
    return advance();
  }

  int commonPrefix(RunCursor other) {
    return Bytes.commonPrefix(word, 0, other.word, 0, Math.min(length, other.length));
  }

  boolean isBefore(RunCursor other) {
    if (key != other.key) {
      return key < other.key;
    }
    return SortKey.continues(key)
        && Bytes.compare(word, SortKey.BYTES, length, other.word, SortKey.BYTES, other.length) < 0;
  }

  private void arriveAt(int wordLength) {
    length = wordLength;
    count = readNumber();
    key = SortKey.of(word, 0, length);
  }

  private long readNumber() {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = body[at++];
      number |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return number;
      }
    }
  }
}
