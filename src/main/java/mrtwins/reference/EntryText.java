package mrtwins.reference;

import java.util.List;
import java.util.stream.Collectors;
import mrtwins.command.Api;
import mrtwins.console.Table;
import mrtwins.job.Names;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** Entries as a terminal shows them. */
public final class EntryText {
  private static final int WIDTH = 100;
  private static final int LABEL_WIDTH = 10;

  private EntryText() {}

  public static String list(List<Entry> entries) {
    Table table = new Table("llll");
    entries.forEach(entry -> table.add(entry.id(), entry.label(), entry.area(), entry.title()));
    return table.toString();
  }

  public static String of(Entry entry) {
    StringBuilder text = new StringBuilder(entry.id() + ": " + entry.title() + "\n\n");
    if (entry.harm() != null) {
      text.append(field("harm", entry.label() + ". " + entry.harm().meaning));
    }
    entry.texts().forEach((label, sentences) -> text.append(field(label, sentences)));
    if (!entry.sources().isEmpty()) {
      text.append(field("source", String.join(", ", entry.sources())));
      text.append(field("evidence", entry.evidence() + "."));
    }
    text.append(names(entry));
    if (!entry.expected().isEmpty()) {
      text.append(demonstration(entry));
    }
    return text.toString();
  }

  /** Two topics are about lists of names. */
  private static String names(Entry entry) {
    Table table = new Table("lll");
    switch (entry.id()) {
      case "removed-calls" ->
          NameMap.REMOVED_CALLS
              .rows()
              .forEach(row -> table.add(row.before(), row.after(), row.remark()));
      case "no-twin" ->
          ClassMap.entries().stream()
              .filter(
                  row -> row.kind() == ClassMap.Kind.REPLACE || row.kind() == ClassMap.Kind.NONE)
              .forEach(
                  row ->
                      table.add(simpleName(row.legacy()), simpleNames(row.modern()), row.remark()));
      default -> {
        return "";
      }
    }
    return "\n" + table.toString().indent(2);
  }

  private static String simpleNames(List<String> classes) {
    return classes.isEmpty()
        ? "(nothing)"
        : classes.stream().map(EntryText::simpleName).collect(Collectors.joining(", "));
  }

  private static String simpleName(String className) {
    return className.replaceFirst("^([a-z]+\\.)+", "");
  }

  private static String demonstration(Entry entry) {
    StringBuilder text = new StringBuilder();
    for (Api side : Api.values()) {
      text.append(code(StringUtils.capitalize(Names.of(side)) + " code", DemoCode.of(entry, side)));
    }
    DemoCode.shared(entry).forEach(shared -> text.append(code("Both use", shared)));
    text.append('\n')
        .append(WordUtils.wrap(DemoCode.HARNESS.replace("`", ""), WIDTH, "\n", false))
        .append('\n');
    entry
        .expected()
        .forEach(
            (place, sides) ->
                text.append(
                    "\nWhat they do %s:\n  legacy: %s\n  modern: %s\n"
                        .formatted(place.phrase, sides.legacy(), sides.modern())));
    return text.toString();
  }

  private static String code(String heading, String code) {
    return "\n" + heading + ":\n" + code.indent(4).replaceAll("(?m)^ +$", "");
  }

  private static String field(String label, String sentences) {
    return StringUtils.rightPad(StringUtils.capitalize(label), LABEL_WIDTH)
        + WordUtils.wrap(
            sentences.replace("`", ""), WIDTH - LABEL_WIDTH, "\n" + " ".repeat(LABEL_WIDTH), false)
        + "\n";
  }
}
