package mrtwins.tally;

import java.io.IOException;
import java.util.stream.IntStream;
import mrtwins.text.ChunkSink;

/** Counts words within a memory budget. Short and long words each have a table that suits them. */
public final class CountTable {
  private static final long MAX_BUDGET = 1 << 30;

  /** What sorting takes for each word. */
  private static final int SORT_BYTES = 4 * Long.BYTES;

  private final long budget;
  private final WordStore store;
  private final ShortWords shortWords = new ShortWords();
  private final LongWords longWords;
  private final WordSort sort = new WordSort();
  private final int[] longChunks = new int[ChunkSink.MAX_CHUNKS];
  private final FlushTiming timing = new FlushTiming();
  private long total;

  /** Keeps the compiler from dropping loads whose purpose is to fill the cache. */
  long prefetched;

  public CountTable(long budgetBytes) {
    budget = Math.min(budgetBytes, MAX_BUDGET);
    store = new WordStore((int) budget / 2);
    longWords = new LongWords(store);
  }

  public void addAll(byte[] text, int[] edges, int chunks) {
    total += chunks;
    int longCount = shortWords.addAll(text, edges, chunks, longChunks);
    longWords.addAll(text, edges, longChunks, longCount);
  }

  /** Leaves the batch empty. */
  void addAll(WordBatch batch) {
    total += batch.total;
    longWords.addAll(batch, longChunks, shortWords.addAll(batch, longChunks));
    batch.clear();
  }

  /** Whether a flush would use up the budget, a count might overflow, or growing would not pay. */
  public boolean isFull() {
    long words = (long) shortWords.size() + longWords.size();
    long stored =
        store.used() + (long) shortWords.size() * WordStore.bytesFor(ShortWords.MAX_LENGTH);
    long slots =
        (long) shortWords.size() * ShortWords.BYTES_PER_WORD
            + (long) longWords.size() * LongWords.BYTES_PER_WORD;
    return stored >= budget / 2
        || slots + words * SORT_BYTES >= budget / 2
        || total >= ShortWords.SAFE_TOTAL
        || timing.isDue(stored + slots + words * SORT_BYTES, words, total);
  }

  /** For words that cost more to pass on twice than a small table saves. */
  void useWholeBudget() {
    timing.neverEarly();
  }

  /** Gives up all words in byte order, and leaves the table empty. */
  public void flush(FlushSink sink) throws IOException {
    int size = shortWords.size() + longWords.size();
    if (size == 0) {
      return;
    }
    timing.observe(IntStream.concat(shortWords.sample(), longWords.sample()).toArray());
    shortWords.moveTo(store);
    sort.sort(store, size);
    for (int from = 0; from < size; from += ChunkSink.MAX_CHUNKS) {
      passOn(from, Math.min(size, from + ChunkSink.MAX_CHUNKS), sink);
    }
    sink.endFlush();
    longWords.clear();
    store.clear();
    total = 0;
  }

  private void passOn(int from, int to, FlushSink sink) throws IOException {
    long touched = 0;
    for (int rank = from; rank < to; rank++) {
      touched += store.touch(sort.word(rank));
    }
    prefetched += touched;
    for (int rank = from; rank < to; rank++) {
      int word = sort.word(rank);
      sink.accept(store.bytes(), word, word + store.length(word), store.count(word));
    }
  }
}
