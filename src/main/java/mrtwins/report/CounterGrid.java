package mrtwins.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mrtwins.compare.CounterRule;
import mrtwins.console.Display;

/** Two runs' counters side by side, with the reason for each difference. */
final class CounterGrid {
  private CounterGrid() {}

  /** Counters are by their short names. */
  static Document.Grid of(Map<String, Long> legacy, Map<String, Long> modern) {
    List<List<String>> rows = new ArrayList<>();
    for (String name : CounterRule.worthShowing(legacy, modern)) {
      long left = legacy.getOrDefault(name, 0L);
      long right = modern.getOrDefault(name, 0L);
      rows.add(
          List.of(
              name,
              Display.number(left),
              Display.number(right),
              left == right ? "" : CounterRule.of(name).reason));
    }
    return new Document.Grid(List.of("Counter", "Legacy", "Modern", "Why they differ"), rows);
  }
}
