package mrtwins.tally;

import java.io.IOException;
import java.util.Arrays;
import mrtwins.text.Bytes;

/**
 * Packs ascending words into a run. The first word travels apart, as the run's key. The body is its
 * count and then, for each further word: how many bytes it shares with the one before, how many
 * follow, those bytes, and its count. Numbers take seven bits a byte.
 */
public final class RunBuilder {
  private static final int MAX_NUMBERS_BYTES = 5 + 5 + 10;

  private byte[] body = new byte[MAX_NUMBERS_BYTES];
  private int size;
  private byte[] words = {};
  private int firstFrom;
  private int firstTo;
  private int lastFrom;
  private int lastTo;

  /** Takes finished runs. The bytes are only lent. */
  public interface Sink {
    void accept(byte[] firstWord, int from, int to, byte[] body, int bodyLength) throws IOException;
  }

  /** All words of a run must lie in one array, and stay there until {@link #finish}. */
  public void add(byte[] word, int from, int to, long count) {
    if (size == 0) {
      words = word;
      firstFrom = from;
      firstTo = to;
    } else {
      int shared =
          Bytes.commonPrefix(words, lastFrom, word, from, Math.min(lastTo - lastFrom, to - from));
      int rest = to - from - shared;
      if (size + rest + MAX_NUMBERS_BYTES > body.length) {
        body = Arrays.copyOf(body, 2 * size + rest + MAX_NUMBERS_BYTES);
      }
      writeNumber(shared);
      writeNumber(rest);
      System.arraycopy(word, from + shared, body, size, rest);
      size += rest;
    }
    writeNumber(count);
    lastFrom = from;
    lastTo = to;
  }

  /** The bytes that a reader of the run so far must hold. */
  public int weight() {
    return size == 0 ? 0 : size + firstTo - firstFrom;
  }

  /** Passes on the run, unless it is empty, and starts another. */
  public void finish(Sink sink) throws IOException {
    if (size > 0) {
      sink.accept(words, firstFrom, firstTo, body, size);
      size = 0;
    }
  }

  private void writeNumber(long number) {
    long rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      body[size++] = (byte) (rest | 0x80);
    }
    body[size++] = (byte) rest;
  }
}
