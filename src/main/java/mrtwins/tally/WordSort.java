package mrtwins.tally;

import java.util.Arrays;

/**
 * The distinct words of a store in byte order, by a most-significant-digit radix sort. It moves
 * pairs of a {@link SortKey} and a word with its length, and goes back to the store only when keys
 * tie, so its time is linear in the bytes that tell the words apart.
 */
final class WordSort {
  private static final int SMALL_RANGE = 24;
  private static final int MAX_DIGIT_BITS = 11;

  private WordStore store = new WordStore(0);
  private long[] pairs = {};
  private long[] spare = {};
  private final int[] bucketEnds = new int[1 << MAX_DIGIT_BITS];

  // Ranges still to sort, as from, to and depth. Recursion would overflow on long shared prefixes.
  private int[] pending = new int[3 * 256];
  private int pendingSize;

  /** Keeps its memory for the next time. */
  void sort(WordStore words, int size) {
    store = words;
    if (pairs.length < 2 * size) {
      pairs = new long[2 * size + size / 4];
    }
    int word = store.first();
    for (int at = 0; at < 2 * size; at += 2) {
      int length = store.length(word);
      pairs[at] = SortKey.of(store.bytes(), word, length);
      pairs[at + 1] = (long) length << Integer.SIZE | word;
      word = store.next(word);
    }
    schedule(0, 2 * size, 0);
    while (pendingSize > 0) {
      pendingSize -= 3;
      sort(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
    }
  }

  int word(int rank) {
    return (int) pairs[2 * rank + 1];
  }

  private void sort(int from, int to, int depth) {
    if (to - from <= 2 * SMALL_RANGE) {
      insertionSort(from, to);
      breakTies(from, to, depth);
      return;
    }
    long differing = 0;
    for (int at = from; at < to; at += 2) {
      differing |= pairs[at] ^ pairs[from];
    }
    if (differing == 0) {
      goDeeper(from, to, depth);
    } else {
      // About a bucket for each word, since an empty one costs as much as a word does.
      int bits =
          Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from) - 1);
      distribute(
          from,
          to,
          depth,
          Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits),
          1 << bits);
    }
  }

  private void distribute(int from, int to, int depth, int shift, int buckets) {
    Arrays.fill(bucketEnds, 0, buckets, 0);
    for (int at = from; at < to; at += 2) {
      bucketEnds[digit(pairs[at], shift, buckets)] += 2;
    }
    for (int digit = 0, start = from; digit < buckets; digit++) {
      int end = start + bucketEnds[digit];
      bucketEnds[digit] = start;
      schedule(start, end, depth);
      start = end;
    }
    if (spare.length < to - from) {
      spare = new long[pairs.length];
    }
    System.arraycopy(pairs, from, spare, 0, to - from);
    for (int at = 0; at < to - from; at += 2) {
      int digit = digit(spare[at], shift, buckets);
      int target = bucketEnds[digit];
      bucketEnds[digit] = target + 2;
      pairs[target] = spare[at];
      pairs[target + 1] = spare[at + 1];
    }
  }

  private static int digit(long key, int shift, int buckets) {
    return (int) ((key ^ Long.MIN_VALUE) >>> shift) & (buckets - 1);
  }

  private void insertionSort(int from, int to) {
    for (int next = from + 2; next < to; next += 2) {
      long key = pairs[next];
      long word = pairs[next + 1];
      int at = next;
      for (; at > from && pairs[at - 2] > key; at -= 2) {
        pairs[at] = pairs[at - 2];
        pairs[at + 1] = pairs[at - 1];
      }
      pairs[at] = key;
      pairs[at + 1] = word;
    }
  }

  private void breakTies(int from, int to, int depth) {
    for (int start = from; start < to; ) {
      int end = start + 2;
      while (end < to && pairs[end] == pairs[start]) {
        end += 2;
      }
      if (end - start > 2) {
        goDeeper(start, end, depth);
      }
      start = end;
    }
  }

  /** Words are distinct, so those with equal keys all have more bytes. */
  private void goDeeper(int from, int to, int depth) {
    int deeper = depth + SortKey.BYTES;
    for (int at = from; at < to; at += 2) {
      long word = pairs[at + 1];
      pairs[at] =
          SortKey.of(store.bytes(), (int) word + deeper, (int) (word >>> Integer.SIZE) - deeper);
    }
    schedule(from, to, deeper);
  }

  private void schedule(int from, int to, int depth) {
    if (to - from > 2) {
      if (pendingSize == pending.length) {
        pending = Arrays.copyOf(pending, 2 * pendingSize);
      }
      pending[pendingSize++] = from;
      pending[pendingSize++] = to;
      pending[pendingSize++] = depth;
    }
  }
}
