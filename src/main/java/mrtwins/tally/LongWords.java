package mrtwins.tally;

import java.util.Arrays;
import java.util.stream.IntStream;
import mrtwins.text.ChunkSink;

/**
 * Counts words that lie in a store, by open addressing. A slot is the upper half of a word's hash
 * and its place in the store; an empty one is 0.
 */
final class LongWords {
  /** On average, as the table grows. */
  static final int BYTES_PER_WORD = 16;

  private static final long TAG = -1L << Integer.SIZE;

  private final Hash hash = new Hash();
  private final WordStore store;
  private final long[] tags = new long[ChunkSink.MAX_CHUNKS];
  private long[] slots = new long[Hash.MIN_SLOTS];
  private int size;

  /** Keeps the compiler from dropping loads whose purpose is to fill the cache. */
  long prefetched;

  LongWords(WordStore store) {
    this.store = store;
  }

  int size() {
    return size;
  }

  /** {@code chunks} has the index of each word's edges. */
  void addAll(byte[] text, int[] edges, int[] chunks, int words) {
    makeRoom(words);
    hashAll(text, edges, chunks, words);
    prefetch(words);
    countAll(text, edges, chunks, words);
  }

  /** The same for words that bring their counts. */
  void addAll(WordBatch batch, int[] chunks, int words) {
    makeRoom(words);
    hashAll(batch.text, batch.edges, chunks, words);
    prefetch(words);
    for (int i = 0; i < words; i++) {
      int from = batch.edges[chunks[i]];
      int length = batch.edges[chunks[i] + 1] - from;
      count(tags[i], batch.text, from, length, batch.counts[chunks[i] / 2]);
    }
  }

  private void hashAll(byte[] text, int[] edges, int[] chunks, int words) {
    for (int i = 0; i < words; i++) {
      tags[i] = hash.of(text, edges[chunks[i]], edges[chunks[i] + 1]) & TAG;
    }
  }

  /** First the slots, then the words in them: the processor waits for many cache misses at once. */
  private void prefetch(int words) {
    long touched = 0;
    for (int i = 0; i < words; i++) {
      touched += slots[Hash.index(tags[i], slots.length)];
    }
    for (int i = 0; i < words; i++) {
      int home = Hash.index(tags[i], slots.length);
      touched +=
          store.touch(
              wordIfTagged(slots[home], tags[i])
                  | wordIfTagged(slots[(home + 1) & (slots.length - 1)], tags[i]));
    }
    prefetched += touched;
  }

  /** Or else 0, with no branch. */
  private static int wordIfTagged(long slot, long tag) {
    return (int) (slot & ((((slot ^ tag) >>> Integer.SIZE) - 1) >> 63));
  }

  private void countAll(byte[] text, int[] edges, int[] chunks, int words) {
    for (int i = 0; i < words; i++) {
      int from = edges[chunks[i]];
      count(tags[i], text, from, edges[chunks[i] + 1] - from, 1);
    }
  }

  private void count(long tag, byte[] text, int from, int length, long count) {
    int slot = Hash.index(tag, slots.length);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      if ((slots[slot] & TAG) == tag && store.holds((int) slots[slot], text, from, length)) {
        store.increase((int) slots[slot], count);
        return;
      }
    }
    slots[slot] = tag | store.add(text, from, length, count);
    size++;
  }

  private void makeRoom(int words) {
    if (!Hash.fits(size + words, slots.length)) {
      long[] old = slots;
      slots = new long[Hash.grown(old.length)];
      for (long entry : old) {
        if (entry != 0) {
          int slot = Hash.index(entry, slots.length);
          while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
          }
          slots[slot] = entry;
        }
      }
    }
  }

  /** The hashes of the words in the first slots, which are much the same words at any size. */
  IntStream sample() {
    return Arrays.stream(slots, 0, slots.length >> FlushTiming.SAMPLE_BITS)
        .filter(slot -> slot != 0)
        .mapToInt(slot -> (int) (slot >>> Integer.SIZE));
  }

  void clear() {
    Arrays.fill(slots, 0);
    size = 0;
  }
}
