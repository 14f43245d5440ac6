package mrtwins.reference;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the two sides of a demonstration did, or should do. */
public record Observations(String legacy, String modern) {
  /** Whether a run did what these say, where three dots stand for any text. */
  public boolean allow(Observations run) {
    return matches(legacy, run.legacy) && matches(modern, run.modern);
  }

  private static boolean matches(String pattern, String text) {
    return text.matches(
        Stream.of(pattern.split("\\.{3}", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*")));
  }
}
