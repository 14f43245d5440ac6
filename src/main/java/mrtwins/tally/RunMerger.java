package mrtwins.tally;

import java.io.IOException;
import java.util.Arrays;
import mrtwins.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Merges runs that arrive in the order of their first words, as a stream. No later run can hold a
 * word below the newest first word, so all below it is final, and only about one run of each flush
 * is in memory at a time.
 */
public final class RunMerger {
  private final CountSink totals;
  private RunCursor[] heap = new RunCursor[16];
  private int size;
  private byte[] lastFirstWord = {};

  /** {@code totals} gets each distinct word once, in byte order. */
  public RunMerger(CountSink totals) {
    this.totals = totals;
  }

  public void add(byte[] firstWord, int firstLength, byte[] body, int bodyLength)
      throws IOException {
    if (Bytes.compare(firstWord, 0, firstLength, lastFirstWord, 0, lastFirstWord.length) < 0) {
      throw new IOException(
          "--combiner in-mapper needs keys in byte order. Use --combiner combiner with a comparator of your own.");
    }
    lastFirstWord = Arrays.copyOf(firstWord, firstLength);
    RunCursor run = new RunCursor(firstWord, firstLength, body, bodyLength);
    while (size > 0 && heap[0].isBefore(run)) {
      takeLowest(run);
    }
    if (size == 0 || run.isBefore(heap[0]) || run.handCountTo(heap[0])) {
      push(run);
    }
  }

  public void finish() throws IOException {
    while (size > 0) {
      takeLowest(null);
    }
  }

  /** The lowest run gives words for as long as they must be below the next lowest run's. */
  private void takeLowest(@Nullable RunCursor arriving) throws IOException {
    RunCursor lowest = heap[0];
    int child = size > 2 && heap[2].isBefore(heap[1]) ? 2 : 1;
    RunCursor rival =
        child < size && (arriving == null || heap[child].isBefore(arriving))
            ? heap[child]
            : arriving;
    int common = rival == null ? -1 : lowest.commonPrefix(rival);
    boolean more;
    if (rival != null && common == lowest.length && common == rival.length) {
      more = lowest.handCountTo(rival);
    } else {
      // A word that shares more with this one than the rival does is below the rival too.
      do {
        totals.accept(lowest.word, 0, lowest.length, lowest.count);
        more = lowest.advance();
      } while (more && lowest.shared > common);
    }
    siftDown(more ? lowest : heap[--size]);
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
