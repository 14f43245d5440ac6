package mrtwins.text;

import java.io.IOException;

/** A tokenizer's first, quick stage: cuts bytes into chunks that no word crosses. */
abstract class Chunker {
  final int[] edges = new int[2 * ChunkSink.MAX_CHUNKS];

  abstract void cut(byte[] text, int to, ChunkSink sink) throws IOException;

  /** The end of the last separator in a text with no line end; 0 if there is none. */
  abstract int lastBreak(byte[] text, int to);

  /** Adds a chunk to a batch of {@code chunks}, passes on a full batch, and gives the new size. */
  final int append(byte[] text, int from, int to, int chunks, ChunkSink sink) throws IOException {
    edges[2 * chunks] = from;
    edges[2 * chunks + 1] = to;
    if (chunks + 1 < ChunkSink.MAX_CHUNKS) {
      return chunks + 1;
    }
    sink.accept(text, edges, ChunkSink.MAX_CHUNKS);
    return 0;
  }
}
