package mrtwins.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Word count and de-duplication the plain way, with nothing from the product. */
public final class Oracle {
  public static final Comparator<String> BYTE_ORDER =
      (a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));

  private static final Pattern WORD =
      Pattern.compile("(?:(?:\\p{L}\\p{M}*(?:['’](?=\\p{L}))?)|\\p{Nd}\\p{M}*)+");

  private Oracle() {}

  /** For text in scripts that are written with spaces. */
  public static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .map(word -> Normalizer.normalize(word, Normalizer.Form.NFC))
        .toList();
  }

  public static List<String> whitespace(String text) {
    return Collections.list(new StringTokenizer(text)).stream().map(Object::toString).toList();
  }

  public static List<String> delimited(String text, String delimiter) {
    return text.lines()
        .flatMap(line -> Arrays.stream(line.split(Pattern.quote(delimiter))))
        .map(field -> field.replaceAll("(?U)^\\s+|\\s+\\z", ""))
        .filter(field -> !field.isEmpty())
        .toList();
  }

  public static SortedMap<String, Long> counts(List<String> words) {
    return words.stream()
        .collect(
            Collectors.groupingBy(
                word -> word, () -> new TreeMap<>(BYTE_ORDER), Collectors.counting()));
  }

  public static String tsv(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(one -> one.getKey() + "\t" + one.getValue() + "\n")
        .collect(Collectors.joining());
  }

  public static String distinctLines(Stream<String> lines) {
    return lines
        .distinct()
        .sorted(BYTE_ORDER)
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }
}
