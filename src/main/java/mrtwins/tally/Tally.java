package mrtwins.tally;

import java.io.IOException;
import java.util.function.Supplier;
import mrtwins.text.Bytes;
import mrtwins.text.Tokenizer;

/**
 * Counts the words of a text within a memory budget, and flushes when that is used up. Chunks are
 * counted as they stand. Those that the tokenizer must look at again are split once each, at the
 * flush, and their words counted in a second table.
 */
public final class Tally {
  private final Tokenizer tokenizer;
  private final CountTable chunks;
  private final CountTable words;
  private final WordBatch batch = new WordBatch();
  private final FlushSink splitWords;
  private final FlushSink chunkRouter;

  public Tally(Tokenizer tokenizer, long budgetBytes, Supplier<FlushSink> sinks) {
    this.tokenizer = tokenizer;
    this.chunks = new CountTable(budgetBytes / 3 * 2);
    this.words = new CountTable(budgetBytes / 3);
    this.splitWords = sinks.get();
    this.chunkRouter = new ChunkRouter(sinks.get());
  }

  public void add(byte[] text, int length) throws IOException {
    tokenizer.chunks(text, length, this::addChunks);
  }

  public void finish() throws IOException {
    chunks.flush(chunkRouter);
    words.addAll(batch);
    words.flush(splitWords);
  }

  private void addChunks(byte[] text, int[] edges, int count) throws IOException {
    chunks.addAll(text, edges, count);
    if (chunks.isFull()) {
      chunks.flush(chunkRouter);
    }
  }

  private void addWord(byte[] word, int from, int to, long count) throws IOException {
    batch.add(word, from, to, count);
    if (batch.isFull()) {
      words.addAll(batch);
      if (words.isFull()) {
        words.flush(splitWords);
      }
    }
  }

  private final class ChunkRouter implements FlushSink {
    private final FlushSink wholeWords;
    private long whole;
    private long split;

    ChunkRouter(FlushSink wholeWords) {
      this.wholeWords = wholeWords;
    }

    @Override
    public void accept(byte[] chunk, int from, int to, long count) throws IOException {
      if (tokenizer.isWord(chunk, from, to)) {
        wholeWords.accept(chunk, from, to, count);
        whole++;
      } else {
        split++;
        tokenizer.wordsOfChunk(
            chunk,
            from,
            to,
            (word, start, end) -> {
              if (Bytes.compare(word, start, end, chunk, from, to) == 0) {
                wholeWords.accept(chunk, from, to, count); // It is in order already.
              } else {
                addWord(word, start, end, count);
              }
            });
      }
    }

    @Override
    public void endFlush() throws IOException {
      wholeWords.endFlush();
      if (4 * split > whole) {
        chunks.useWholeBudget();
      }
    }
  }
}
