package mrtwins.reference;

import static mrtwins.reference.Markdown.code;
import static mrtwins.reference.Markdown.codes;
import static mrtwins.reference.Markdown.table;
import static org.apache.commons.lang3.StringUtils.capitalize;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.command.Api;
import mrtwins.compare.CounterRule;
import mrtwins.job.Names;
import mrtwins.reference.Entry.Kind;
import mrtwins.reference.pairs.Pair;
import org.apache.hadoop.mapreduce.TaskCounter;

/** The generated parts of notes/migration, by the names that the pages give them. */
final class PageParts {
  private static final String SOURCES = "../../src/main/java/";
  private static final List<Entry> DIFFERENCES = Catalogue.of(Kind.DIFFERENCE);

  private PageParts() {}

  static String of(String name) {
    return switch (name) {
      case "totals" -> totals();
      case "seen" ->
          table(
              "Difference, Regression",
              DIFFERENCES.stream()
                  .filter(entry -> entry.texts().containsKey("seen"))
                  .map(
                      entry ->
                          List.of(
                              code(entry.id()) + ": " + entry.title(), codes(issuesOf(entry)))));
      case "driver" -> wordCountDiff(0);
      case "mapper" -> wordCountDiff(1);
      case "reducer" -> wordCountDiff(2);
      case "differences" ->
          Stream.of(Harm.values()).map(PageParts::differences).collect(Collectors.joining("\n"));
      case "traps" -> sections("##", Catalogue.of(Kind.TRAP));
      case "myths" -> sections("##", Catalogue.of(Kind.MYTH));
      case "errors" -> errors();
      case "symptoms" -> symptoms();
      case "classes" -> classes();
      case "methods" -> names("Legacy, Modern, Remark", NameMap.METHODS);
      case "removed-calls" -> names("Removed, In its place, Remark", NameMap.REMOVED_CALLS);
      case "api-properties" -> names("Legacy, Modern, Remark", NameMap.API_PROPERTIES);
      case "alias-properties" -> names("Old name, Present name, Remark", NameMap.ALIAS_PROPERTIES);
      case "pairs" -> pairs();
      case "counters" -> counters();
      default -> throw new IllegalArgumentException("No such part: " + name);
    };
  }

  private static String totals() {
    return "This reference has %d differences, %d of them silent. For %d of them it runs a small program in\neach API, and compares what happens with what it says.\n"
        .formatted(
            DIFFERENCES.size(),
            count(entry -> entry.harm() == Harm.SILENT),
            count(entry -> !entry.expected().isEmpty()));
  }

  private static long count(Predicate<Entry> test) {
    return DIFFERENCES.stream().filter(test).count();
  }

  private static Stream<String> issuesOf(Entry entry) {
    return Stream.of(entry.texts().get("seen").split("[ .]"))
        .filter(word -> word.startsWith("NUTCH-"));
  }

  /** The parts of that demonstration are the driver, the mapper and the reducer. */
  private static String wordCountDiff(int part) {
    List<String> legacy = wordCountLines(Api.LEGACY, part);
    List<String> modern = wordCountLines(Api.MODERN, part);
    return UnifiedDiffUtils.generateUnifiedDiff(
            "", "", legacy, DiffUtils.diff(legacy, modern), legacy.size())
        .stream()
        .skip(3)
        .collect(Collectors.joining("\n", "```diff\n", "\n```\n"));
  }

  private static List<String> wordCountLines(Api side, int part) {
    Entry entry =
        Catalogue.of(Kind.TOPIC).stream()
            .filter(topic -> topic.id().equals("word-count"))
            .findFirst()
            .orElseThrow();
    return DemoCode.of(entry, side)
        .split("\n\n(?=static class)")[part]
        .lines()
        .filter(line -> !line.matches("(input|noteOutput)\\(.*"))
        .toList();
  }

  private static String differences(Harm harm) {
    List<Entry> entries = DIFFERENCES.stream().filter(entry -> entry.harm() == harm).toList();
    return "## %s\n\n%s\n\n%s\n%s"
        .formatted(
            capitalize(Names.of(harm)),
            harm.meaning,
            table(
                "Id, Area, Difference",
                entries.stream()
                    .map(entry -> List.of(code(entry.id()), entry.area(), entry.title()))),
            sections("###", entries));
  }

  private static String sections(String level, List<Entry> entries) {
    return entries.stream().map(entry -> section(level, entry)).collect(Collectors.joining("\n"));
  }

  private static String section(String level, Entry entry) {
    List<String> items = new ArrayList<>();
    entry
        .texts()
        .forEach(
            (label, text) -> items.add("**" + capitalize(label) + ":** " + Markdown.linkIds(text)));
    entry
        .expected()
        .forEach((place, sides) -> items.add("**Run " + place.phrase + ":** " + observed(sides)));
    items.add(
        entry.expected().isEmpty()
            ? "**" + entry.evidence() + ":** " + codes(entry.sources().stream())
            : "**Code:** "
                + links(side -> "mrtwins.reference.demos." + DemoCode.className(entry, side))
                + ". In Hadoop: "
                + codes(entry.sources().stream()));
    return "%s %s\n\n%s\n\n- %s\n"
        .formatted(level, entry.id(), entry.title(), String.join("\n- ", items));
  }

  private static String observed(Observations sides) {
    return sides.legacy().equals(sides.modern())
        ? "both " + code(sides.legacy())
        : "legacy " + code(sides.legacy()) + ", modern " + code(sides.modern());
  }

  private static String links(Function<Api, String> className) {
    return Stream.of(Api.values())
        .map(
            side ->
                "[%s](%s%s.java)"
                    .formatted(Names.of(side), SOURCES, className.apply(side).replace('.', '/')))
        .collect(Collectors.joining(", "));
  }

  private static String errors() {
    return table(
        "Message, See",
        Catalogue.entries().stream()
            .flatMap(
                entry ->
                    hadoopsErrors(entry)
                        .map(
                            error ->
                                List.of(
                                    code(error.replaceFirst("^([a-z]+\\.)+", "")),
                                    code(entry.id()))))
            .distinct()
            .sorted(Comparator.comparing(row -> row.get(0))));
  }

  /** Not those that the demonstration throws itself. */
  private static Stream<String> hadoopsErrors(Entry entry) {
    return entry.expected().values().stream()
        .flatMap(sides -> Stream.of(sides.legacy(), sides.modern()))
        .flatMap(observed -> Stream.of(observed.split(" OR ")))
        .filter(observed -> observed.contains("fails with "))
        .map(observed -> observed.replaceFirst(".*?fails with ", ""))
        .filter(
            error ->
                Stream.of(Api.values())
                    .noneMatch(
                        side ->
                            DemoCode.of(entry, side)
                                .contains('"' + error.replaceFirst(".*?: ", "") + '"')));
  }

  private static String symptoms() {
    List<Entry> entries =
        Stream.concat(DIFFERENCES.stream(), Catalogue.of(Kind.TRAP).stream()).toList();
    return entries.stream()
        .map(Entry::area)
        .distinct()
        .map(
            area ->
                "### "
                    + area
                    + "\n\n"
                    + table(
                        "Symptom, See",
                        entries.stream()
                            .filter(entry -> entry.area().equals(area))
                            .map(entry -> List.of(entry.texts().get("symptom"), code(entry.id())))))
        .collect(Collectors.joining("\n"));
  }

  private static String classes() {
    return table(
        "Legacy, Kind, Modern, Remark",
        ClassMap.entries().stream()
            .map(
                row ->
                    List.of(
                        code(row.legacy().replace(ClassMap.LEGACY, "")),
                        Names.of(row.kind()),
                        codes(row.modern().stream().map(name -> name.replace(ClassMap.MODERN, ""))),
                        row.remark())));
  }

  private static String names(String headings, NameMap map) {
    return table(
        headings,
        map.rows().stream()
            .map(row -> List.of(code(row.before()), code(row.after()), row.remark())));
  }

  private static String pairs() {
    return table(
        "Job, What it shows, Code, Differences to mind",
        Stream.of(Pair.values())
            .map(
                pair ->
                    List.of(
                        pair.title(),
                        pair.summary(),
                        links(side -> side == Api.LEGACY ? pair.legacyClass() : pair.modernClass()),
                        codes(pair.differences().stream()))));
  }

  private static String counters() {
    return table(
        "Counters, Must be equal, Why",
        Stream.of(CounterRule.values())
            .map(
                rule ->
                    List.of(
                        codes(
                            Stream.of(TaskCounter.values())
                                .map(TaskCounter::name)
                                .filter(name -> CounterRule.of(name) == rule)),
                        rule == CounterRule.MUST_MATCH ? "Yes" : "No",
                        rule.reason)));
  }
}
