package mrtwins.tally;

import java.util.Arrays;

/** Walks the words of a run made by {@link RunBuilder}. */
final class RunCursor {
  private final byte[] body;
  private int at;

  byte[] word;
  int length;
  long count;

  /** Copies both arrays, which Hadoop reuses. */
  RunCursor(byte[] firstWord, int firstLength, byte[] body, int bodyLength) {
    this.body = Arrays.copyOf(body, bodyLength);
    word = Arrays.copyOf(firstWord, firstLength + Long.BYTES);
    length = firstLength;
    count = readNumber();
  }

  /** Gives the next word's {@link Distance} from this one. */
  long advance() {
    if (at == body.length) {
      return Distance.END;
    }
    int shared = (int) readNumber();
    int rest = (int) readNumber();
    length = shared + rest;
    if (length + Long.BYTES > word.length) {
      word = Arrays.copyOf(word, 2 * length + Long.BYTES);
    }
    System.arraycopy(body, at, word, shared, rest);
    at += rest;
    count = readNumber();
    return Distance.of(word, length, shared);
  }

  private long readNumber() {
    byte first = body[at++];
    return first >= 0 ? first : (first & 0x7F) | (readNumber() << 7);
  }
}
