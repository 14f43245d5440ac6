package mrtwins.tally;

import java.util.Arrays;
import mrtwins.text.ChunkSink;

/** Gathers words that come one at a time, since a table counts a batch far faster. */
final class WordBatch {
  private static final int ENOUGH_BYTES = 16 << 10;

  final int[] edges = new int[2 * ChunkSink.MAX_CHUNKS];
  final long[] counts = new long[ChunkSink.MAX_CHUNKS];
  byte[] text = new byte[2 * ENOUGH_BYTES];
  int size;
  long total;
  private int used;

  void add(byte[] word, int from, int to, long count) {
    int end = used + to - from;
    if (end > text.length) {
      text = Arrays.copyOf(text, end + ENOUGH_BYTES);
    }
    System.arraycopy(word, from, text, used, to - from);
    edges[2 * size] = used;
    edges[2 * size + 1] = end;
    counts[size++] = count;
    total += count;
    used = end;
  }

  boolean isFull() {
    return size == counts.length || used >= ENOUGH_BYTES || total >= ShortWords.SAFE_TOTAL;
  }

  void clear() {
    size = 0;
    total = 0;
    used = 0;
  }
}
