package mrtwins.tally;

import java.util.Arrays;
import java.util.stream.IntStream;
import mrtwins.text.Bytes;
import mrtwins.text.ChunkSink;

/**
 * Counts words of up to 11 bytes, by open addressing. A slot is two longs: the first eight bytes;
 * then the length plus one, three more bytes, and 36 bits of count. So a word is found, and
 * counted, in a quarter of a cache line. An empty slot's second long is 0.
 */
final class ShortWords {
  static final int MAX_LENGTH = 11;
  private static final int COUNT_BITS = 36;
  private static final long MAX_COUNT = (1L << COUNT_BITS) - 1;

  /** With a table's and a batch's counts each below this, one more word overflows no slot. */
  static final long SAFE_TOTAL = MAX_COUNT / 4;

  /** On average, as the table grows. */
  static final int BYTES_PER_WORD = 32;

  private final Hash hash = new Hash();
  private final long[] heads = new long[ChunkSink.MAX_CHUNKS];
  private final long[] tails = new long[ChunkSink.MAX_CHUNKS];
  private final int[] homes = new int[ChunkSink.MAX_CHUNKS];
  private long[] slots = new long[2 * Hash.MIN_SLOTS];
  private int size;

  /** Keeps the compiler from dropping loads whose purpose is to fill the cache. */
  long prefetched;

  int size() {
    return size;
  }

  /**
   * Counts the short chunks, lists the others by the index of their edges, and gives their number.
   */
  int addAll(byte[] text, int[] edges, int chunks, int[] others) {
    makeRoom(chunks);
    int words = describeAll(text, edges, chunks, others);
    prefetch(words);
    countAll(words);
    return chunks - words;
  }

  /** The same for words that bring their counts. */
  int addAll(WordBatch batch, int[] others) {
    makeRoom(batch.size);
    int words = describeAll(batch.text, batch.edges, batch.size, others);
    prefetch(words);
    for (int i = 0, word = 0; word < words; i++) {
      if (batch.edges[2 * i + 1] - batch.edges[2 * i] <= MAX_LENGTH) {
        count(heads[word], tails[word], homes[word], batch.counts[i]);
        word++;
      }
    }
    return batch.size - words;
  }

  /** Each chunk is written to both lists and stays in one, so that no branch depends on length. */
  private int describeAll(byte[] text, int[] edges, int chunks, int[] others) {
    int words = 0;
    for (int i = 0; i < chunks; i++) {
      int length = edges[2 * i + 1] - edges[2 * i];
      describe(words, text, edges[2 * i], length);
      others[i - words] = 2 * i;
      words += (length - MAX_LENGTH - 1) >>> 31;
    }
    return words;
  }

  private void describe(int i, byte[] text, int from, int length) {
    long reachesTail = (7L - length) >> 63;
    long lastBytes = (1L << (length << 3)) - 1; // Shifts count modulo 64.
    heads[i] = Bytes.longAt(text, from) & (lastBytes | reachesTail);
    tails[i] =
        ((Bytes.longAt(text, from + 8) & lastBytes & reachesTail) << 4 | (length + 1))
            << COUNT_BITS;
  }

  /** With no branch in the loop, the processor waits for many cache misses at once. */
  private void prefetch(int words) {
    long touched = 0;
    for (int i = 0; i < words; i++) {
      homes[i] = home(heads[i], tails[i]);
    }
    for (int i = 0; i < words; i++) {
      touched += slots[homes[i]];
    }
    prefetched += touched;
  }

  private void countAll(int words) {
    for (int i = 0; i < words; i++) {
      count(heads[i], tails[i], homes[i], 1);
    }
  }

  private void count(long head, long tail, int home, long count) {
    int slot = home;
    while (((slots[slot] ^ head) | (slots[slot + 1] ^ tail) >>> COUNT_BITS) != 0) {
      if (slots[slot + 1] == 0) {
        slots[slot] = head;
        slots[slot + 1] = tail;
        size++;
      } else {
        slot = (slot + 2) & (slots.length - 1);
      }
    }
    slots[slot + 1] += count;
  }

  private int home(long head, long tail) {
    return Hash.index(hash.of(head, tail), slots.length) & -2;
  }

  private void makeRoom(int words) {
    int slotCount = slots.length / 2;
    if (!Hash.fits(size + words, slotCount)) {
      long[] old = slots;
      slots = new long[2 * Hash.grown(slotCount)];
      size = 0;
      for (int slot = 0; slot < old.length; slot += 2) {
        long tail = old[slot + 1] & ~MAX_COUNT;
        if (tail != 0) {
          count(old[slot], tail, home(old[slot], tail), old[slot + 1] & MAX_COUNT);
        }
      }
    }
  }

  /** As {@link LongWords#sample}. */
  IntStream sample() {
    return IntStream.range(0, (slots.length / 2) >> FlushTiming.SAMPLE_BITS)
        .filter(slot -> slots[2 * slot + 1] != 0)
        .map(slot -> Long.hashCode(hash.of(slots[2 * slot], slots[2 * slot + 1] & ~MAX_COUNT)));
  }

  /** Leaves the table empty. */
  void moveTo(WordStore store) {
    store.reserve(size * WordStore.bytesFor(MAX_LENGTH));
    for (int slot = 0; slot < slots.length; slot += 2) {
      long tail = slots[slot + 1] >>> COUNT_BITS;
      if (tail != 0) {
        store.add(slots[slot], tail >>> 4, (int) (tail & 0xF) - 1, slots[slot + 1] & MAX_COUNT);
      }
    }
    Arrays.fill(slots, 0);
    size = 0;
  }
}
