package mrtwins.text;

import java.io.IOException;
import java.util.function.IntPredicate;

/** Chunks are the runs of bytes between separator bytes. */
final class SeparatorChunker extends Chunker {
  private final Separators separators;

  SeparatorChunker(IntPredicate isSeparator) {
    separators = new Separators(isSeparator);
  }

  /**
   * Takes 64 bytes at a time as a mask with a bit for each byte inside a chunk. An edge is where a
   * bit differs from the one before it, so no branch depends on the length of a word.
   */
  @Override
  void cut(byte[] text, int to, ChunkSink sink) throws IOException {
    int count = 0;
    long previousBit = 0;
    for (int at = 0; at < to; at += Long.SIZE) {
      long inside = separators.othersAt(text, at, to) & Separators.within(at, to);
      long changes = inside ^ (inside << 1 | previousBit);
      previousBit = inside >>> 63;
      for (; changes != 0; changes &= changes - 1) {
        edges[count++] = at + Long.numberOfTrailingZeros(changes);
      }
      if (count >= edges.length - Long.SIZE) {
        sink.accept(text, edges, count / 2);
        edges[0] = edges[count - 1]; // An odd edge opens a chunk of the next batch.
        count &= 1;
      }
    }
    edges[count] = to;
    sink.accept(text, edges, (count + 1) / 2);
  }

  @Override
  int lastBreak(byte[] text, int to) {
    int at = to;
    while (at > 0 && !separators.has(text[at - 1])) {
      at--;
    }
    return at;
  }
}
