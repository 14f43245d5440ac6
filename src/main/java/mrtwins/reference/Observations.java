package mrtwins.reference;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the two sides of a demonstration did, or should do. */
public record Observations(String legacy, String modern) {
  private static final String FAILS = "fails with ";

  /** Whether a run did what these say, where three dots stand for any text. */
  public boolean allow(Observations run) {
    return matches(legacy, run.legacy) && matches(modern, run.modern);
  }

  /** The error of each side that fails. */
  public List<String> errors() {
    return Stream.of(legacy, modern)
        .filter(text -> text.contains(FAILS))
        .map(text -> text.substring(text.indexOf(FAILS) + FAILS.length()))
        .toList();
  }

  private static boolean matches(String pattern, String text) {
    return text.matches(
        Stream.of(pattern.split("\\.{3}", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*")));
  }
}
