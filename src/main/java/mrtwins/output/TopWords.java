package mrtwins.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import mrtwins.tally.CountSink;
import mrtwins.text.Bytes;

/** Keeps the most frequent of the words it is given, and no others. Ties go by bytes. */
final class TopWords implements CountSink {
  private static final Comparator<CountedWord> BY_RANK =
      Comparator.<CountedWord>comparingLong(one -> -one.count)
          .thenComparing(
              (a, b) -> Bytes.compare(a.word, 0, a.word.length, b.word, 0, b.word.length));

  private final int limit;
  private final PriorityQueue<CountedWord> lastFirst = new PriorityQueue<>(BY_RANK.reversed());

  TopWords(int limit) {
    this.limit = limit;
  }

  @Override
  public void accept(byte[] word, int from, int to, long count) {
    if (lastFirst.size() < limit || count >= lastFirst.element().count) {
      lastFirst.add(new CountedWord(Arrays.copyOfRange(word, from, to), count));
      if (lastFirst.size() > limit) {
        lastFirst.remove();
      }
    }
  }

  List<CountedWord> ranking() {
    List<CountedWord> ranking = new ArrayList<>(lastFirst);
    ranking.sort(BY_RANK);
    return ranking;
  }
}
