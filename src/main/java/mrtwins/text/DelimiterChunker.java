package mrtwins.text;

import java.io.IOException;

/** Chunks lie between line ends and a delimiter of several bytes, matched from the left. */
final class DelimiterChunker extends Chunker {
  private final byte[] delimiter;

  DelimiterChunker(byte[] delimiter) {
    this.delimiter = delimiter;
  }

  @Override
  void cut(byte[] text, int to, ChunkSink sink) throws IOException {
    int chunks = 0;
    for (int at = 0; at < to; ) {
      int end = chunkEnd(text, at, to);
      chunks = append(text, at, end, chunks, sink);
      at = end + (end < to && Lines.isEnd(text[end]) ? 1 : delimiter.length);
    }
    sink.accept(text, edges, chunks);
  }

  /** Searches from the left, since a delimiter such as {@code ||} can overlap itself. */
  @Override
  int lastBreak(byte[] text, int to) {
    int at = 0;
    for (int end = chunkEnd(text, 0, to); end < to; end = chunkEnd(text, at, to)) {
      at = end + delimiter.length;
    }
    return at;
  }

  private int chunkEnd(byte[] text, int from, int to) {
    int at = from;
    while (at < to && !Lines.isEnd(text[at]) && !isDelimiterAt(text, at, to)) {
      at++;
    }
    return at;
  }

  private boolean isDelimiterAt(byte[] text, int at, int to) {
    return text[at] == delimiter[0]
        && to - at >= delimiter.length
        && Bytes.commonPrefix(text, at, delimiter, 0, delimiter.length) == delimiter.length;
  }
}
