package mrtwins.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Bars;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Heading;
import mrtwins.report.Document.Paragraph;
import mrtwins.report.Document.Point;
import mrtwins.report.Document.Points;
import mrtwins.report.Document.Section;
import mrtwins.report.Document.Tone;
import mrtwins.results.Micro;

/** The findings and the evidence of the JMH benchmarks. */
final class MicroReport {
  private static final String TITLE = "Microbenchmarks";

  private final Micro micro;

  /** By question and text, the highest rate first. */
  private final Map<String, List<Micro.Score>> groups;

  MicroReport(Micro micro) {
    this.micro = micro;
    this.groups =
        micro.scores().stream()
            .sorted(Comparator.comparingDouble(score -> -rate(score)))
            .collect(
                Collectors.groupingBy(MicroReport::caption, TreeMap::new, Collectors.toList()));
  }

  List<Block> findings() {
    Map<String, List<String>> byQuestion = new TreeMap<>();
    for (List<Micro.Score> scores : groups.values()) {
      Micro.Score top = scores.get(0);
      String on = top.text().isEmpty() ? "" : " on " + top.text().replaceFirst(" \\([^(]*$", "");
      boolean clear = scores.size() > 1 && lowest(top) > highest(scores.get(1));
      byQuestion
          .computeIfAbsent(spaced(top.question()), unused -> new ArrayList<>())
          .add(
              spaced(top.name())
                  + on
                  + " ("
                  + figure(top)
                  + (clear ? ")" : ", within the error of the next)"));
    }
    return List.of(
        new Heading(TITLE),
        new Points(
            byQuestion.entrySet().stream()
                .map(
                    one ->
                        new Point(
                            one.getKey(), "Fastest: " + String.join("; ", one.getValue()) + "."))
                .toList()));
  }

  Section section() {
    List<Block> blocks =
        new ArrayList<>(
            List.of(
                new Paragraph(
                    "Means in a warm JVM, with JMH's 99.9% intervals. Longer is faster.")));
    groups.forEach(
        (caption, scores) ->
            blocks.add(new Bars(caption, scores.stream().map(MicroReport::bar).toList())));
    return new Section(TITLE, blocks);
  }

  Paragraph method() {
    return new Paragraph(
        "Microbenchmarks: JMH with "
            + micro.method()
            + ". Tokenizers differ in what they call a word. "
            + micro.environment().describe());
  }

  private static Bar bar(Micro.Score score) {
    String balance =
        score.largestShare() > 0
            ? "; "
                + Figures.decimal(100 * score.largestShare())
                + "% of the words in the fullest partition"
            : "";
    boolean known = score.error() != null;
    return new Bar(
        spaced(score.name()),
        rate(score),
        known ? lowest(score) : rate(score),
        known ? highest(score) : rate(score),
        List.of(),
        figure(score)
            + (score.error() == null ? "" : " ± " + Math.round(100 * score.error()) + "%"),
        Figures.decimal(score.allocatedPerWord()) + " B allocated a word" + balance,
        Tone.NEUTRAL);
  }

  private static double rate(Micro.Score score) {
    return score.bytesPerSecond() > 0 ? score.bytesPerSecond() : score.wordsPerSecond();
  }

  private static double lowest(Micro.Score score) {
    return score.error() == null ? 0 : rate(score) * Math.max(0, 1 - score.error());
  }

  private static double highest(Micro.Score score) {
    return score.error() == null ? Double.MAX_VALUE : rate(score) * (1 + score.error());
  }

  private static String figure(Micro.Score score) {
    return score.bytesPerSecond() > 0
        ? Figures.decimal(score.bytesPerSecond() / 1e6) + " MB/s"
        : Figures.decimal(1e9 / score.wordsPerSecond()) + " ns a word";
  }

  private static String caption(Micro.Score score) {
    return spaced(score.question()) + (score.text().isEmpty() ? "" : ", " + score.text());
  }

  private static String spaced(String javaName) {
    return javaName.charAt(0)
        + javaName.substring(1).replaceAll("(?<=[a-z])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
  }
}
