package mrtwins.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.console.Table;
import mrtwins.job.JobResult;
import org.apache.commons.text.WordUtils;

/** Comparisons for a terminal: the verdict, then the figures, then why some of them differ. */
public final class ComparisonText {
  public static final String ABOUT_TIMES =
      "Each time is one run in a fresh JVM, so a small gap means nothing; bench measures.";
  public static final String ABOUT_IN_MAPPER =
      "in-mapper also changes the reader and the shuffle: Hadoop's record counters then count"
          + " blocks and sorted runs, not lines and words. Judge the APIs by the other modes.";

  private static final int SETTINGS_PER_TABLE = 3;
  private static final int LINE_WIDTH = 96;

  private final StringBuilder text = new StringBuilder();
  private final List<CounterRule> footnotes = new ArrayList<>();

  private ComparisonText() {}

  public static String of(List<Comparison> comparisons) {
    ComparisonText page = new ComparisonText();
    comparisons.forEach(page::addVerdict);
    for (int from = 0; from < comparisons.size(); from += SETTINGS_PER_TABLE) {
      page.addTable(
          comparisons.subList(from, Math.min(comparisons.size(), from + SETTINGS_PER_TABLE)));
    }
    page.addNotes(comparisons);
    return page.text.toString();
  }

  private void addVerdict(Comparison one) {
    String setting = one.setting().describe();
    if (one.output().identical()) {
      text.append(
          "IDENTICAL  both APIs wrote the same %s with %s\n"
              .formatted(Display.amount(one.output().bytes(), "byte"), setting));
    } else {
      text.append(
          "DIFFERENT  outputs with %s. The first records on one side only:\n".formatted(setting));
      Table records = new Table("llll");
      for (OutputDiff.Difference record : one.output().differences()) {
        String place = record.part() + (record.line() > 0 ? ":" + record.line() : "");
        records.add("", record.api(), place, Display.clip(record.text(), 60));
      }
      text.append(records);
    }
    if (!one.faultyCounters().isEmpty()) {
      text.append(
          "DIFFERENT  counters that must match: " + String.join(", ", one.faultyCounters()) + "\n");
    }
  }

  private void addTable(List<Comparison> some) {
    Table table = new Table("l" + "rrl".repeat(some.size()));
    for (String option : some.get(0).setting().options().keySet()) {
      if (some.stream().map(one -> one.setting().options().get(option)).distinct().count() > 1) {
        table.add(
            row(
                option,
                some,
                one -> Collections.nCopies(2, one.setting().options().getOrDefault(option, ""))));
      }
    }
    table.add(row("", some, one -> List.of("legacy", "modern")));
    table.add(figures("Wall time", some, result -> Display.seconds(result.wallTime)));
    table.add(figures("Map tasks", some, result -> Display.number(result.maps)));
    table.add(figures("Reduce tasks", some, result -> Display.number(result.reducers)));
    some.stream()
        .flatMap(one -> one.counterNames().stream())
        .distinct()
        .sorted(CounterRule.ORDER)
        .forEach(key -> table.add(row(key, some, one -> counterCells(one, key))));
    text.append('\n').append(table);
  }

  private List<String> counterCells(Comparison one, String key) {
    String mark = one.differsIn(key) ? footnote(CounterRule.of(key)) : "";
    return List.of(
        Display.number(one.legacy().get(key)), Display.number(one.modern().get(key)), mark);
  }

  private static List<String> figures(
      String label, List<Comparison> some, Function<JobResult, String> figure) {
    return row(label, some, one -> List.of(figure.apply(one.legacy()), figure.apply(one.modern())));
  }

  /** Each setting has three columns: legacy, modern, and a footnote's mark. */
  private static List<String> row(
      String label, List<Comparison> some, Function<Comparison, List<String>> cells) {
    List<String> row = new ArrayList<>(List.of(label));
    for (Comparison one : some) {
      Stream.concat(cells.apply(one).stream(), Stream.of("")).limit(3).forEach(row::add);
    }
    return row;
  }

  private String footnote(CounterRule rule) {
    if (!footnotes.contains(rule)) {
      footnotes.add(rule);
    }
    return "[" + (footnotes.indexOf(rule) + 1) + "]";
  }

  private void addNotes(List<Comparison> comparisons) {
    text.append('\n');
    for (CounterRule rule : footnotes) {
      addParagraph(
          footnote(rule) + (rule == CounterRule.MUST_MATCH ? " " : " May differ. ") + rule.reason);
    }
    addParagraph(ABOUT_TIMES);
    if (comparisons.stream().anyMatch(one -> one.setting().spec().isTuned())) {
      addParagraph(ABOUT_IN_MAPPER);
    }
  }

  private void addParagraph(String paragraph) {
    text.append(WordUtils.wrap(paragraph, LINE_WIDTH, "\n    ", false)).append('\n');
  }
}
