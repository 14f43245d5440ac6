package mrtwins.text;

import java.io.IOException;

/** Takes chunks in batches, so that the cache misses of a batch can overlap. */
public interface ChunkSink {
  /** No batch has more chunks than this. */
  int MAX_CHUNKS = 256;

  /** Chunk {@code i} runs from {@code edges[2 * i]} to {@code edges[2 * i + 1]}. */
  void accept(byte[] text, int[] edges, int chunks) throws IOException;
}
