package mrtwins.reference;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.job.Names;
import org.jspecify.annotations.Nullable;

/**
 * One fact of the reference.
 *
 * @param harm only a difference has one
 * @param texts sentences by label, such as "symptom", in reading order; code is in backticks
 * @param sources where Hadoop does it: classes and methods, relative to org.apache.hadoop
 * @param expected what its demonstration observes; empty if the fact was only read from source
 */
public record Entry(
    String id,
    Kind kind,
    @Nullable Harm harm,
    String area,
    String title,
    Map<String, String> texts,
    List<String> sources,
    Map<Place, Observations> expected) {

  public enum Kind {
    DIFFERENCE,
    TRAP,
    MYTH,
    TOPIC
  }

  /** A difference's harm, or what else the entry is. */
  public String label() {
    return harm == null ? Names.of(kind) : Names.of(harm);
  }

  public String evidence() {
    return expected.isEmpty()
        ? "Read from Hadoop's source"
        : expected.keySet().stream()
            .map(place -> place.phrase)
            .collect(Collectors.joining(" and ", "Run ", ""));
  }

  /** In any case, and in any field: an error message finds its entry too. */
  public boolean mentions(String words) {
    Stream<String> observed =
        expected.values().stream().flatMap(sides -> Stream.of(sides.legacy(), sides.modern()));
    return Stream.of(
            Stream.of(id, label(), area, title),
            texts.values().stream(),
            sources.stream(),
            observed)
        .flatMap(fields -> fields)
        .anyMatch(field -> plain(field).contains(plain(words)));
  }

  private static String plain(String text) {
    return text.replace("`", "").toLowerCase(Locale.ROOT);
  }
}
