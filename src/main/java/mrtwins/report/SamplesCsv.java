package mrtwins.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mrtwins.console.Csv;
import mrtwins.results.Design;
import mrtwins.results.Experiment;
import mrtwins.results.Race;
import mrtwins.results.Results;
import mrtwins.results.Sample;

/** Every run of the experiments and races as a row, for a spreadsheet. */
public final class SamplesCsv {
  private static final List<String> COUNTERS =
      List.of(
          "MAP_OUTPUT_RECORDS",
          "MAP_OUTPUT_BYTES",
          "COMBINE_INPUT_RECORDS",
          "COMBINE_OUTPUT_RECORDS",
          "SPILLED_RECORDS",
          "REDUCE_SHUFFLE_BYTES");

  private SamplesCsv() {}

  /** Round 0 is a warm-up. */
  public static String of(Results results) {
    Set<String> columns = new LinkedHashSet<>(List.of("platform", "tool"));
    results
        .experiments()
        .forEach(experiment -> columns.addAll(experiment.design().factors().keySet()));
    Collections.addAll(
        columns,
        Design.INPUT,
        "round",
        "seconds",
        "map_seconds",
        "shuffle_seconds",
        "reduce_seconds",
        "peak_bytes");
    COUNTERS.forEach(name -> columns.add(name.toLowerCase(Locale.ROOT)));
    columns.add("failure");

    List<Map<String, String>> rows = new ArrayList<>();
    results
        .experiments()
        .forEach(
            experiment ->
                experiment.samples().forEach(sample -> rows.add(row(experiment, sample))));
    results
        .races()
        .forEach(race -> race.entries().forEach(entry -> rows.addAll(rows(race, entry))));
    return line(columns.stream())
        + rows.stream()
            .map(row -> line(columns.stream().map(column -> row.getOrDefault(column, ""))))
            .collect(Collectors.joining());
  }

  private static Map<String, String> row(Experiment experiment, Sample sample) {
    Map<String, String> row = new HashMap<>(experiment.design().settings().get(sample.setting()));
    row.put("platform", experiment.platform());
    row.put("round", Integer.toString(sample.round()));
    if (sample.seconds() == null) {
      row.put("failure", String.valueOf(sample.failure()));
      return row;
    }
    row.put("seconds", number(sample.seconds()));
    row.put("map_seconds", number(sample.mapSeconds()));
    row.put("shuffle_seconds", number(sample.shuffleSeconds()));
    row.put("reduce_seconds", number(sample.reduceSeconds()));
    row.put("peak_bytes", Long.toString(sample.peakBytes()));
    COUNTERS.forEach(
        name -> row.put(name.toLowerCase(Locale.ROOT), Long.toString(sample.counter(name))));
    return row;
  }

  private static List<Map<String, String>> rows(Race race, Race.Entry entry) {
    Map<String, String> row =
        Map.of(
            "platform",
            race.platform(),
            "tool",
            entry.name(),
            Design.INPUT,
            entry.work(),
            "peak_bytes",
            Long.toString(entry.peakBytes()));
    if (entry.failure() != null) {
      return List.of(Design.with(row, "failure", entry.failure()));
    }
    return IntStream.range(0, entry.seconds().size())
        .mapToObj(
            i ->
                Design.with(
                    Design.with(row, "round", Integer.toString(i + 1)),
                    "seconds",
                    number(entry.seconds().get(i))))
        .toList();
  }

  private static String number(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }

  private static String line(Stream<String> cells) {
    return cells
        .map(cell -> cell.isEmpty() ? "" : Csv.cell(cell))
        .collect(Collectors.joining(",", "", "\n"));
  }
}
