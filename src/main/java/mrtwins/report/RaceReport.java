package mrtwins.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mrtwins.console.Display;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Bars;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Heading;
import mrtwins.report.Document.Paragraph;
import mrtwins.report.Document.Point;
import mrtwins.report.Document.Points;
import mrtwins.report.Document.Section;
import mrtwins.report.Document.Tone;
import mrtwins.results.Race;

/** The findings and the evidence of one race against other tools. */
final class RaceReport {
  private final Race race;
  private final Map<String, List<Race.Entry>> byWork;

  RaceReport(Race race) {
    this.race = race;
    this.byWork =
        race.entries().stream()
            .collect(
                Collectors.groupingBy(Race.Entry::work, LinkedHashMap::new, Collectors.toList()));
  }

  List<Block> findings() {
    List<Point> points = new ArrayList<>();
    byWork.forEach(
        (work, entries) -> {
          entries.stream()
              .filter(entry -> entry.failure() != null)
              .forEach(
                  entry ->
                      points.add(
                          new Point(
                              "FAILED", entry.name() + " at " + work + ". " + entry.failure())));
          ours(entries).ifPresent(ours -> points.add(new Point(work, standing(ours, entries))));
        });
    return List.of(new Heading(title()), new Points(points));
  }

  Section section() {
    List<Block> blocks =
        new ArrayList<>(
            List.of(
                new Paragraph(
                    "Whole processes, start-up included. Bars are medians and dots are runs. Shorter is faster.")));
    byWork.forEach(
        (work, entries) ->
            blocks.add(new Bars(work, entries.stream().map(RaceReport::bar).toList())));
    return new Section(title(), blocks);
  }

  Paragraph method() {
    return new Paragraph(
        "Race on %s: tools take turns, and one that has run for 25 s is not run again. Words are separated by whitespace and all outputs are sorted. The first output"
                .formatted(race.platform())
            + " that equals an independent count sets the bytes that all others must give. Memory is the peak resident size of the process started, which on a cluster is only the client. "
            + race.environment().describe());
  }

  private String title() {
    return "Against other tools, on " + race.platform();
  }

  /** The slower of the two APIs with default settings, so that a claim holds for both. */
  private static Optional<Race.Entry> ours(List<Race.Entry> entries) {
    return entries.stream()
        .filter(
            entry -> !entry.peer() && entry.failure() == null && entry.name().matches("\\w+, \\w+"))
        .max(Comparator.comparingDouble(entry -> entry.times().median()));
  }

  private static String standing(Race.Entry ours, List<Race.Entry> entries) {
    double own = ours.times().median();
    return "The slower of the two APIs takes %s. Its speed is %s."
        .formatted(
            Figures.seconds(own),
            entries.stream()
                .filter(entry -> entry.peer() && entry.failure() == null)
                .map(
                    peer ->
                        Figures.decimal(peer.times().median() / own)
                            + " times that of "
                            + peer.name())
                .collect(Collectors.joining("; ")));
  }

  private static Bar bar(Race.Entry entry) {
    String remark =
        entry.failure() != null
            ? entry.failure()
            : Display.amount(entry.threads(), "thread")
                + ", "
                + Figures.size((double) entry.peakBytes());
    return Figures.bar(
        entry.name(), entry.times(), remark, entry.peer() ? Tone.NEUTRAL : Tone.BETTER);
  }
}
