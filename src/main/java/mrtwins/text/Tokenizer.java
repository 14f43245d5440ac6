package mrtwins.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/**
 * Finds words in two stages: a quick cut into chunks, then a careful split and filter of each
 * chunk. A caller that counts chunks first pays for the second stage once per distinct chunk. Not
 * for use by several threads.
 */
public final class Tokenizer {
  private final Chunker chunker;
  private final Splitter splitter;
  private final WordFilter filter;
  private final boolean unfiltered;

  private Tokenizer(Chunker chunker, Splitter splitter, WordFilter filter) {
    this.chunker = chunker;
    this.splitter = splitter;
    this.filter = filter;
    this.unfiltered = filter.changesNothing();
  }

  /** The stop words come as the lines of their file. */
  public static Tokenizer of(TextRules rules, List<String> stopLines) {
    WordFilter filter = new WordFilter(rules, stopLines);
    switch (rules.tokenizer) {
      case WORDS:
        return new Tokenizer(
            new SeparatorChunker(LetterRuns::isSeparatorByte), new LetterRuns(), filter);
      case WHITESPACE:
        return new Tokenizer(atWhitespace(), new WholeChunks(), filter);
      case DELIMITER:
        return new Tokenizer(atDelimiter(rules.argument), new TrimmedChunks(), filter);
      case REGEX:
        return new Tokenizer(new LineChunker(), new RegexMatches(rules.argument), filter);
      case UNICODE:
        return new Tokenizer(atWhitespace(), new UnicodeWords(), filter);
    }
    throw new AssertionError(rules.tokenizer);
  }

  /** Takes each line, an empty one too, as a word. */
  public static Tokenizer lines() {
    TextRules asItStands = TextRules.plain(TokenizerName.WHITESPACE);
    return new Tokenizer(
        new LineChunker(), new WholeChunks(), new WordFilter(asItStands, Collections.emptyList()));
  }

  /** The separators of {@link java.util.StringTokenizer}. */
  private static Chunker atWhitespace() {
    return new SeparatorChunker(value -> " \t\n\r\f".indexOf(value) >= 0);
  }

  private static Chunker atDelimiter(String delimiter) {
    byte[] bytes = delimiter.getBytes(UTF_8);
    return bytes.length == 1
        ? new SeparatorChunker(value -> value == bytes[0] || Lines.isEnd(value))
        : new DelimiterChunker(bytes);
  }

  /** Both stages: the words of the first {@code length} bytes, in order. */
  public void words(byte[] text, int length, WordSink sink) throws IOException {
    chunks(
        text,
        length,
        (bytes, edges, chunks) -> {
          for (int i = 0; i < 2 * chunks; i += 2) {
            if (isWord(bytes, edges[i], edges[i + 1])) {
              sink.accept(bytes, edges[i], edges[i + 1]);
            } else {
              wordsOfChunk(bytes, edges[i], edges[i + 1], sink);
            }
          }
        });
  }

  /** The first stage. */
  public void chunks(byte[] text, int length, ChunkSink sink) throws IOException {
    chunker.cut(text, length, sink);
  }

  /** Whether a chunk is a word as it stands, and needs no second stage. */
  public boolean isWord(byte[] text, int from, int to) {
    return unfiltered && splitter.keepsWhole(text, from, to);
  }

  /** The second stage. */
  public void wordsOfChunk(byte[] text, int from, int to, WordSink sink) throws IOException {
    splitter.split(
        Utf8.decode(text, from, to),
        found -> {
          byte[] word = Utf8.encode(filter.apply(found));
          if (word.length > 0) {
            sink.accept(word, 0, word.length);
          }
        });
  }

  /** What {@link #lastBreak} never cuts, for messages. */
  public String unbrokenUnit() {
    return chunker instanceof LineChunker ? "line" : "word";
  }

  /** The last place where the start of a long line can be cut with no change to its words, or 0. */
  public int lastBreak(byte[] text, int length) {
    int afterSeparator = chunker.lastBreak(text, length);
    return afterSeparator > 0 ? afterSeparator : lastBreakInChunk(text, length);
  }

  private int lastBreakInChunk(byte[] text, int length) {
    int at = length - 1;
    while (at > 0 && (text[at] & 0xC0) == 0x80) {
      at--; // The last character may be incomplete, so it is left out.
    }
    String chunk = Utf8.decode(text, 0, at);
    for (int index = chunk.length(); index > 0; ) {
      int after = chunk.codePointBefore(index);
      index -= Character.charCount(after);
      at -= Utf8.length(after);
      if (index > 0 && splitter.breaksBetween(chunk.codePointBefore(index), after)) {
        return at;
      }
    }
    return 0;
  }
}
