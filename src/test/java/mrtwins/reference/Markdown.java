package mrtwins.reference;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.job.Names;

/** The pieces that the generated pages are made of. */
final class Markdown {
  private static final Pattern CODE = Pattern.compile("`([a-z-]+)`");

  private Markdown() {}

  static String table(String headings, Stream<List<String>> rows) {
    List<String> head = List.of(headings.split(", "));
    return row(head)
        + "|---".repeat(head.size())
        + "|\n"
        + rows.map(Markdown::row).collect(Collectors.joining());
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(cell -> linkIds(cell).replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  static String code(String text) {
    return "`" + text + "`";
  }

  static String codes(Stream<String> texts) {
    return texts.map(Markdown::code).collect(Collectors.joining(", "));
  }

  /** Makes a link of each id in backticks. */
  static String linkIds(String text) {
    return CODE.matcher(text)
        .replaceAll(
            span ->
                Catalogue.entries().stream()
                    .filter(
                        entry ->
                            entry.id().equals(span.group(1)) && entry.kind() != Entry.Kind.TOPIC)
                    .map(
                        entry ->
                            "[%s](%ss.md#%s)"
                                .formatted(span.group(), Names.of(entry.kind()), entry.id()))
                    .findFirst()
                    .orElse(span.group()));
  }
}
