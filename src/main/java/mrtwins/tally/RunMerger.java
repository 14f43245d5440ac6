package mrtwins.tally;

import java.io.IOException;
import java.util.Arrays;
import mrtwins.text.Bytes;

/**
 * Merges runs that arrive in the order of their first words, as a stream. No later run can hold a
 * word below the newest first word, so all below it is final, and only about one run of each flush
 * is in memory at a time.
 */
public final class RunMerger {
  private final CountSink totals;
  private RunCursor[] heap = new RunCursor[16];
  private int size;

  private byte[] word = new byte[64];
  private int length;
  private long total;

  /** {@code totals} gets each distinct word once, in byte order. */
  public RunMerger(CountSink totals) {
    this.totals = totals;
  }

  public void add(byte[] firstWord, int firstLength, byte[] body, int bodyLength)
      throws IOException {
    RunCursor run = new RunCursor(firstWord, firstLength, body, bodyLength);
    while (size > 0 && heap[0].isBefore(run)) {
      takeLowest();
    }
    take(run);
    if (run.advance()) {
      push(run);
    }
  }

  public void finish() throws IOException {
    while (size > 0) {
      takeLowest();
    }
    passOn();
  }

  private void takeLowest() throws IOException {
    RunCursor lowest = heap[0];
    take(lowest);
    siftDown(lowest.advance() ? lowest : heap[--size]);
  }

  private void take(RunCursor run) throws IOException {
    int order = total == 0 ? 1 : Bytes.compare(run.word, 0, run.length, word, 0, length);
    if (order < 0) {
      throw new IOException(
          "--combiner in-mapper needs keys in byte order. Use --combiner combiner with a comparator"
              + " of your own.");
    }
    if (order > 0) {
      passOn();
      length = run.length;
      if (length + Long.BYTES > word.length) {
        word = new byte[length + length / 8 + Long.BYTES];
      }
      System.arraycopy(run.word, 0, word, 0, length);
    }
    total += run.count;
  }

  private void passOn() throws IOException {
    if (total > 0) {
      totals.accept(word, 0, length, total);
      total = 0;
    }
  }

  private void push(RunCursor run) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    int at = size++;
    for (; at > 0 && run.isBefore(heap[(at - 1) / 2]); at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = run;
  }

  /** Replaces the top in one pass, which PriorityQueue cannot; it often stays where it is. */
  private void siftDown(RunCursor run) {
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1].isBefore(heap[child])) {
        child++;
      }
      if (!heap[child].isBefore(run)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = run;
  }
}
