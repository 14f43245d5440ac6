package mrtwins.text;

import java.io.IOException;

/** Chunks are lines, empty ones too. */
final class LineChunker extends Chunker {
  @Override
  void cut(byte[] text, int to, ChunkSink sink) throws IOException {
    int chunks = 0;
    for (int at = 0; at < to; ) {
      int end = Lines.end(text, at, to);
      chunks = append(text, at, end, chunks, sink);
      at = Lines.next(text, end, to);
    }
    sink.accept(text, edges, chunks);
  }

  @Override
  int lastBreak(byte[] text, int to) {
    return 0;
  }
}
