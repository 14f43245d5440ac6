package mrtwins.tally;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import mrtwins.text.Bytes;
import mrtwins.text.ChunkSink;

/**
 * Counts words within a memory budget, by open addressing. A slot is four longs: head, tail, count,
 * and the word's place in the store. Head and tail hold a word of up to 15 bytes whole, with its
 * length, so most words are found in one cache line. A longer word has its hash as head and its
 * negated length as tail. An empty slot has a tail of 0.
 */
public final class CountTable {
  private static final int TAIL = 1;
  private static final int COUNT = 2;
  private static final int WORD = 3;
  private static final int SLOT = 4;
  private static final int MAX_SHORT_WORD = 15;
  private static final int MIN_SLOTS = 1024;
  private static final long MAX_BUDGET = 1 << 30;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  // Chosen afresh, so that no fixed input collides every time. Results do not depend on it.
  private final long seed = ThreadLocalRandom.current().nextLong();
  private final int[] shortWords = new int[ChunkSink.MAX_CHUNKS];
  private final int[] longWords = new int[ChunkSink.MAX_CHUNKS];
  private final long[] heads = new long[ChunkSink.MAX_CHUNKS];
  private final long[] tails = new long[ChunkSink.MAX_CHUNKS];
  private final int[] homes = new int[ChunkSink.MAX_CHUNKS];
  private final int maxSlots;
  private final WordStore store;
  private long[] slots = new long[MIN_SLOTS * SLOT];
  private int size;

  /** Keeps the compiler from dropping loads whose purpose is to fill the cache. */
  long prefetched;

  public CountTable(long budgetBytes) {
    int half = (int) (Math.min(budgetBytes, MAX_BUDGET) / 2);
    maxSlots = Math.max(MIN_SLOTS, Integer.highestOneBit(half / (SLOT * Long.BYTES)));
    store = new WordStore(half);
  }

  /** Counts a batch of chunks, short and long ones apart, so that no branch depends on length. */
  public void addAll(byte[] text, int[] edges, int chunks) {
    makeRoom(chunks);
    int longCount = 0;
    for (int i = 0; i < chunks; i++) {
      shortWords[i - longCount] = 2 * i;
      longWords[longCount] = 2 * i;
      longCount += (MAX_SHORT_WORD - (edges[2 * i + 1] - edges[2 * i])) >>> 31;
    }
    addShortWords(text, edges, chunks - longCount);
    addLongWords(text, edges, longCount);
  }

  public void add(byte[] word, int from, int to, long count) {
    makeRoom(1);
    if (to - from <= MAX_SHORT_WORD) {
      describeShort(0, word, from, to - from);
      countShort(0, word, from, count);
    } else {
      describeLong(0, word, from, to);
      countLong(0, word, from, count);
    }
  }

  /** Whether the budget is used up, or another batch might exceed it. */
  public boolean isFull() {
    return size + ChunkSink.MAX_CHUNKS > capacity(maxSlots) || store.isFull();
  }

  /** Gives up all words in byte order, and leaves the table empty. */
  public void flush(FlushSink sink) throws IOException {
    if (size == 0) {
      return;
    }
    for (int slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + TAIL] != 0) {
        store.setCount((int) slots[slot + WORD], slots[slot + COUNT]);
      }
    }
    // The store now holds everything, so the sort may use the slots as its own memory.
    WordSort sorted = new WordSort(store, size, slots);
    for (int i = 0; i < size; i++) {
      if (i % 64 == 0) {
        prefetch(sorted, i, Math.min(size, i + 64));
      }
      int word = sorted.word(i);
      sink.accept(store.bytes(), word, word + store.length(word), store.count(word));
    }
    sink.endFlush();
    Arrays.fill(slots, 0);
    store.clear();
    size = 0;
  }

  private void prefetch(WordSort sorted, int from, int to) {
    long touched = 0;
    for (int i = from; i < to; i++) {
      touched += store.touch(sorted.word(i));
    }
    prefetched += touched;
  }

  private void addShortWords(byte[] text, int[] edges, int words) {
    for (int i = 0; i < words; i++) {
      int from = edges[shortWords[i]];
      describeShort(i, text, from, edges[shortWords[i] + 1] - from);
    }
    prefetchSlots(words);
    for (int i = 0; i < words; i++) {
      countShort(i, text, edges[shortWords[i]], 1);
    }
  }

  private void addLongWords(byte[] text, int[] edges, int words) {
    for (int i = 0; i < words; i++) {
      describeLong(i, text, edges[longWords[i]], edges[longWords[i] + 1]);
    }
    prefetchSlots(words);
    long touched = 0;
    for (int i = 0; i < words; i++) {
      homes[i] = find(heads[i], tails[i], homes[i]);
    }
    for (int i = 0; i < words; i++) {
      touched += store.touch((int) slots[homes[i] + WORD]);
    }
    prefetched += touched;
    for (int i = 0; i < words; i++) {
      countLong(i, text, edges[longWords[i]], 1);
    }
  }

  /** With nothing else in the loop, the processor waits for many cache misses at once. */
  private void prefetchSlots(int words) {
    long touched = 0;
    for (int i = 0; i < words; i++) {
      touched += slots[homes[i]] + slots[(homes[i] + SLOT + COUNT) & (slots.length - 1)];
    }
    prefetched += touched;
  }

  private void describeShort(int i, byte[] text, int from, int length) {
    long reachesTail = (7L - length) >> 63;
    long lastBytes = (1L << (length << 3)) - 1; // Shifts count modulo 64.
    long head = Bytes.longAt(text, from) & (lastBytes | reachesTail);
    describe(
        i, head, (Bytes.longAt(text, from + 8) & lastBytes & reachesTail) | (length + 1L) << 56);
  }

  private void describeLong(int i, byte[] text, int from, int to) {
    describe(i, hash(text, from, to), from - to);
  }

  private void describe(int i, long head, long tail) {
    heads[i] = head;
    tails[i] = tail;
    homes[i] = home(head, tail);
  }

  private void countShort(int i, byte[] text, int from, long count) {
    int slot = find(heads[i], tails[i], homes[i]);
    if (slots[slot + TAIL] == 0) {
      occupy(slot, i, store.add(text, from, (int) (tails[i] >>> 56) - 1));
    }
    slots[slot + COUNT] += count;
  }

  private void countLong(int i, byte[] text, int from, long count) {
    int length = (int) -tails[i];
    int slot = find(heads[i], tails[i], homes[i]);
    while (slots[slot + TAIL] != 0 && !store.holds((int) slots[slot + WORD], text, from, length)) {
      slot = find(heads[i], tails[i], after(slot));
    }
    if (slots[slot + TAIL] == 0) {
      occupy(slot, i, store.add(text, from, length));
    }
    slots[slot + COUNT] += count;
  }

  /** The first slot from {@code start} on that has this head and tail, or is empty. */
  private int find(long head, long tail, int start) {
    int slot = start;
    while (((slots[slot] ^ head) | (slots[slot + TAIL] ^ tail)) != 0 && slots[slot + TAIL] != 0) {
      slot = after(slot);
    }
    return slot;
  }

  private int after(int slot) {
    return (slot + SLOT) & (slots.length - 1);
  }

  private void occupy(int slot, int i, int word) {
    slots[slot] = heads[i];
    slots[slot + TAIL] = tails[i];
    slots[slot + WORD] = word;
    size++;
  }

  private long hash(byte[] text, int from, int to) {
    long hash = seed;
    for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
      hash = mix(hash + Bytes.longAt(text, at));
    }
    return mix(hash) + Bytes.longAt(text, to - Long.BYTES);
  }

  private int home(long head, long tail) {
    long hash = (mix(head + seed) + tail) * MIX;
    return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L)) & -SLOT;
  }

  private static long mix(long value) {
    long product = (value ^ (value >>> 29)) * MIX;
    return product ^ (product >>> 32);
  }

  private static int capacity(int slotCount) {
    return slotCount / 8 * 5;
  }

  private void makeRoom(int words) {
    int slotCount = slots.length / SLOT;
    if (size + words > capacity(slotCount)) {
      rehash(slotCount * 4 <= maxSlots ? slotCount * 4 : slotCount * 2);
    }
  }

  private void rehash(int slotCount) {
    long[] old = slots;
    slots = new long[slotCount * SLOT];
    for (int from = 0; from < old.length; from += SLOT) {
      if (old[from + TAIL] != 0) {
        int slot = home(old[from], old[from + TAIL]);
        while (slots[slot + TAIL] != 0) {
          slot = after(slot);
        }
        System.arraycopy(old, from, slots, slot, SLOT);
      }
    }
  }
}
