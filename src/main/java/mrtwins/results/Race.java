package mrtwins.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whole processes of this tool and of others, on the same work. */
public record Race(String platform, Environment environment, List<Entry> entries) {
  /**
   * One tool on one piece of work.
   *
   * @param seconds empty if it failed, or its output was wrong
   * @param peakBytes of the process that was started; 0 if unknown
   */
  public record Entry(
      String work,
      String name,
      boolean peer,
      int threads,
      List<Double> seconds,
      long peakBytes,
      @Nullable String failure) {
    public Times times() {
      return new Times(seconds);
    }
  }
}
