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
  private final Tournament runs = new Tournament();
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
    runs.enter(run);
    takeAllBefore(run);
  }

  public void finish() throws IOException {
    takeAllBefore(null);
  }

  private void takeAllBefore(@Nullable RunCursor last) throws IOException {
    for (RunCursor run = runs.lowest(); run != null && run != last; run = runs.lowest()) {
      if (run.count > 0) { // Or else it went with the same word of another run.
        totals.accept(run.word, 0, run.length, run.count);
      }
      runs.advance();
    }
  }
}
