package mrtwins.text;

import java.io.IOException;

/** Chunks are lines, empty ones too. */
final class LineChunker extends Chunker {
  private final Separators lineEnds = new Separators(Lines::isEnd);

  @Override
  void cut(byte[] text, int to, ChunkSink sink) throws IOException {
    int chunks = 0;
    int start = 0;
    for (int at = 0; at < to; at += Long.SIZE) {
      long ends = ~lineEnds.othersAt(text, at, to) & Separators.within(at, to);
      for (; ends != 0; ends &= ends - 1) {
        int end = at + Long.numberOfTrailingZeros(ends);
        if (end >= start) { // Or else it is the second half of a CRLF.
          chunks = append(text, start, end, chunks, sink);
          start = Lines.next(text, end, to);
        }
      }
    }
    if (start < to) {
      chunks = append(text, start, to, chunks, sink);
    }
    sink.accept(text, edges, chunks);
  }

  @Override
  int lastBreak(byte[] text, int to) {
    return 0;
  }
}
