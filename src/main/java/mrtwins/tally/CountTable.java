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
  private static final int MIN_SLOTS = 1024;
  private static final long MAX_BUDGET = 1 << 30;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  // Chosen afresh, so that no fixed input collides every time. Results do not depend on it.
  private final long seed = ThreadLocalRandom.current().nextLong();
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

  /** Counts a batch of chunks. Touching all their slots first lets the cache misses overlap. */
  public void addAll(byte[] text, int[] edges, int chunks) {
    makeRoom(chunks);
    for (int i = 0; i < chunks; i++) {
      describe(i, text, edges[2 * i], edges[2 * i + 1] - edges[2 * i]);
    }
    long touched = 0;
    for (int i = 0; i < chunks; i++) {
      touched += slots[homes[i] + TAIL];
    }
    prefetched += touched;
    for (int i = 0; i < chunks; i++) {
      count(i, text, edges[2 * i], 1);
    }
  }

  public void add(byte[] word, int from, int to, long count) {
    makeRoom(1);
    describe(0, word, from, to - from);
    count(0, word, from, count);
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
      touched += store.length(sorted.word(i));
    }
    prefetched += touched;
  }

  /** Works out the head, tail and home slot of word {@code i} of a batch. */
  private void describe(int i, byte[] text, int from, int length) {
    long head;
    long tail;
    if (length < 16) {
      // Masks, not a branch: whether a word reaches the second long is unpredictable.
      long reachesTail = (7L - length) >> 63;
      long lastBytes = (1L << (length << 3)) - 1; // Shifts count modulo 64.
      head = Bytes.longAt(text, from) & (lastBytes | reachesTail);
      tail = (Bytes.longAt(text, from + 8) & lastBytes & reachesTail) | (length + 1L) << 56;
    } else {
      head = hash(text, from, from + length);
      tail = -length;
    }
    heads[i] = head;
    tails[i] = tail;
    homes[i] = home(head, tail);
  }

  private void count(int i, byte[] text, int from, long count) {
    long head = heads[i];
    long tail = tails[i];
    int slot = homes[i];
    while (slots[slot] != head
        || slots[slot + TAIL] != tail
        || (tail < 0 && !holds(slot, text, from, (int) -tail))) {
      if (slots[slot + TAIL] == 0) {
        slots[slot] = head;
        slots[slot + TAIL] = tail;
        slots[slot + WORD] = store.add(text, from, (int) (tail < 0 ? -tail : (tail >>> 56) - 1));
        size++;
        break;
      }
      slot = (slot + SLOT) & (slots.length - 1);
    }
    slots[slot + COUNT] += count;
  }

  private boolean holds(int slot, byte[] text, int from, int length) {
    return Bytes.commonPrefix(store.bytes(), (int) slots[slot + WORD], text, from, length)
        == length;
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
          slot = (slot + SLOT) & (slots.length - 1);
        }
        System.arraycopy(old, from, slots, slot, SLOT);
      }
    }
  }
}
