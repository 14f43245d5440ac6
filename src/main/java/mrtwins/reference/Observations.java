package mrtwins.reference;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the two sides of a demonstration did, or should do. */
public record Observations(String legacy, String modern) {
  /**
   * Whether a run did what these say, where three dots stand for any text, and OR parts
   * alternatives.
   */
  public boolean allow(Observations run) {
    return matches(legacy, run.legacy) && matches(modern, run.modern);
  }

  private static boolean matches(String patterns, String text) {
    return Stream.of(patterns.split(" OR ")).map(Observations::regex).anyMatch(text::matches);
  }

  private static String regex(String pattern) {
    return Stream.of(pattern.split("\\.{3}", -1))
        .map(Pattern::quote)
        .collect(Collectors.joining(".*"));
  }
}
