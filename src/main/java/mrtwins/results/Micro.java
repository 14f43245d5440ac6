package mrtwins.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JMH benchmarks' results. */
public record Micro(Environment environment, String method, List<Score> scores) {
  /**
   * One benchmark on one text.
   *
   * @param error half of JMH's 99.9% interval, as a share of the rates; null from too few
   *     iterations
   * @param largestShare of the words, in the fullest partition; 0 where there are no partitions
   */
  public record Score(
      String question,
      String name,
      String text,
      double bytesPerSecond,
      double wordsPerSecond,
      @Nullable Double error,
      double allocatedPerWord,
      double largestShare) {}
}
