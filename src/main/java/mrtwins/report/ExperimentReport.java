package mrtwins.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Bars;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Grid;
import mrtwins.report.Document.Heading;
import mrtwins.report.Document.Paragraph;
import mrtwins.report.Document.Point;
import mrtwins.report.Document.Points;
import mrtwins.report.Document.Section;
import mrtwins.report.Document.Timeline;
import mrtwins.report.Document.Tone;
import mrtwins.results.Design;
import mrtwins.results.Experiment;
import mrtwins.results.Question;
import mrtwins.results.Sample;
import mrtwins.results.Verdict;

/** The findings and the evidence of one experiment, a section for each input and job. */
final class ExperimentReport {
  private static final int MAX_PARTITION_BARS = 32;

  private final Experiment experiment;
  private final Design design;
  private final List<Question> questions;

  /** The settings of each input and job, its baseline first. */
  private final Map<String, List<Integer>> workloads = new LinkedHashMap<>();

  ExperimentReport(Experiment experiment) {
    this.experiment = experiment;
    this.design = experiment.design();
    this.questions = Question.allOf(experiment);
    for (int index = 0; index < design.settings().size(); index++) {
      Map<String, String> setting = design.settings().get(index);
      String title =
          "%s of %s, on %s"
              .formatted(setting.get(Design.JOB), setting.get(Design.INPUT), experiment.platform());
      workloads.computeIfAbsent(title, unused -> new ArrayList<>()).add(index);
    }
  }

  List<Block> findings() {
    List<Block> blocks = new ArrayList<>();
    workloads.forEach(
        (title, settings) -> {
          List<Point> points = new ArrayList<>();
          experiment.failures().stream()
              .filter(failure -> settings.contains(failure.setting()))
              .forEach(
                  failure ->
                      points.add(
                          new Point(
                              "FAILED",
                              name(failure.setting(), settings) + ". " + failure.failure())));
          points.addAll(
              Findings.of(
                  experiment,
                  questions.stream()
                      .filter(question -> question.baseline().setting() == settings.get(0))
                      .toList()));
          Collections.addAll(blocks, new Heading(title), new Points(points));
        });
    return blocks;
  }

  List<Section> sections() {
    return workloads.entrySet().stream()
        .map(workload -> section(workload.getKey(), workload.getValue()))
        .toList();
  }

  Paragraph method() {
    return new Paragraph(
        ("On %s: each of %s ran once to warm the caches and then up to %s, in rounds of shuffled order, each run in a fresh JVM. A time runs from"
                + " submission to the job's end, and counts only if the output equals an independent count. A verdict needs a Mann-Whitney p below 0.05, after Holm's"
                + " correction for %s, and medians more than %s%% apart. %s%s")
            .formatted(
                experiment.platform(),
                Display.amount(design.settings().size(), "setting"),
                Display.amount(design.runs(), "time"),
                Display.amount(Question.comparisons(design), "comparison"),
                Figures.decimal(100 * design.noise()),
                design.fixed().entrySet().stream()
                    .map(one -> one.getKey() + ": " + one.getValue() + ". ")
                    .collect(Collectors.joining()),
                experiment.environment().describe()));
  }

  private Section section(String title, List<Integer> settings) {
    List<Block> blocks = new ArrayList<>();
    Map<String, String> baseline = new LinkedHashMap<>(design.settings().get(settings.get(0)));
    baseline.keySet().removeIf(factor -> !Design.isCompared(factor));
    blocks.add(
        new Paragraph(
            "Baseline: "
                + Design.describe(baseline)
                + ". Bars are medians, with their 95% intervals; dots are runs. Shorter is faster."));
    List<Question> own =
        questions.stream()
            .filter(question -> settings.contains(question.baseline().setting()))
            .toList();
    own.forEach(question -> blocks.add(chart(question, settings)));
    Collections.addAll(blocks, new Heading("Where the time goes"), phases(settings));
    Stream<Integer> notable =
        Stream.concat(
            Stream.of(settings.get(0)),
            own.stream()
                .filter(question -> question.baseline().setting() == settings.get(0))
                .map(question -> question.best().setting()));
    notable
        .distinct()
        .forEach(
            setting ->
                typical(setting)
                    .ifPresent(
                        run ->
                            blocks.add(
                                new Timeline(
                                    "Tasks of the median run: " + name(setting, settings) + ".",
                                    requireNonNull(run.seconds()),
                                    run.tasks()))));
    settings.stream()
        .flatMap(setting -> typical(setting).stream())
        .max(Comparator.comparing(run -> run.partitionBytes().size()))
        .ifPresent(run -> blocks.addAll(skew(run)));
    own.stream()
        .filter(question -> question.factor().equals(Design.API))
        .findFirst()
        .ifPresent(question -> blocks.addAll(counters(question)));
    return new Section(title, blocks);
  }

  private Bars chart(Question question, List<Integer> settings) {
    List<Bar> bars = new ArrayList<>();
    for (Question.Option option : question.options()) {
      Verdict verdict = option.verdict();
      Verdict.Kind kind = verdict == null ? null : verdict.kind();
      Tone tone =
          kind == Verdict.Kind.FASTER
              ? Tone.BETTER
              : kind == Verdict.Kind.SLOWER ? Tone.WORSE : Tone.NEUTRAL;
      bars.add(
          Figures.bar(
              option.value(),
              option.times(),
              verdict == null ? "baseline" : Figures.changeWithEvidence(verdict),
              tone));
    }
    int from = question.baseline().setting();
    return new Bars(
        Findings.label(question.factor())
            + (from == settings.get(0) ? "" : ", with " + name(from, settings)),
        bars);
  }

  private Grid phases(List<Integer> settings) {
    List<List<String>> rows = new ArrayList<>();
    for (int setting : settings) {
      typical(setting)
          .ifPresent(
              run ->
                  rows.add(
                      List.of(
                          name(setting, settings),
                          Figures.seconds(requireNonNull(run.seconds())),
                          Figures.seconds(run.mapSeconds()),
                          Figures.seconds(run.shuffleSeconds()),
                          Figures.seconds(run.reduceSeconds()),
                          Display.number(run.counter("MAP_OUTPUT_RECORDS")),
                          Display.number(run.counter("SPILLED_RECORDS")),
                          Figures.size((double) run.counter("REDUCE_SHUFFLE_BYTES")),
                          Figures.size((double) run.peakBytes()))));
    }
    return new Grid(
        List.of(
            "Median run",
            "Wall",
            "Map",
            "Shuffle",
            "Reduce",
            "Map output records",
            "Spilled records",
            "Shuffled",
            "Peak memory"),
        rows);
  }

  private static List<Block> skew(Sample run) {
    List<Long> sizes = run.partitionBytes();
    double mean = sizes.stream().mapToLong(size -> size).average().orElse(0);
    if (sizes.size() < 2 || mean == 0) {
      return List.of();
    }
    List<Bar> bars =
        IntStream.range(0, Math.min(MAX_PARTITION_BARS, sizes.size()))
            .mapToObj(
                part ->
                    Bar.plain(
                        "part " + part,
                        (double) sizes.get(part),
                        Figures.size((double) sizes.get(part)),
                        "",
                        Tone.NEUTRAL))
            .toList();
    String caption =
        String.format(
            Locale.ROOT,
            "Of %d part files, the largest is %.2f times the mean",
            sizes.size(),
            Collections.max(sizes) / mean);
    return List.of(
        new Heading("Partition skew"),
        new Bars(
            caption
                + (bars.size() < sizes.size() ? "; the first " + bars.size() + " are shown" : ""),
            bars));
  }

  private List<Block> counters(Question apis) {
    Map<String, Map<String, Long>> sides = new TreeMap<>();
    apis.options()
        .forEach(
            option ->
                typical(option.setting())
                    .ifPresent(run -> sides.put(option.value(), run.counters())));
    return sides.size() < 2
        ? List.of()
        : List.of(
            new Heading("Counters of the two APIs"),
            CounterGrid.of(
                requireNonNull(sides.get("legacy")), requireNonNull(sides.get("modern"))));
  }

  private Optional<Sample> typical(int setting) {
    List<Sample> runs =
        experiment.timed(setting).stream()
            .sorted(Comparator.comparing(run -> requireNonNull(run.seconds())))
            .toList();
    return runs.isEmpty() ? Optional.empty() : Optional.of(runs.get((runs.size() - 1) / 2));
  }

  /** By how it differs from its workload's baseline. */
  private String name(int setting, List<Integer> settings) {
    Map<String, String> changes = new LinkedHashMap<>(design.settings().get(setting));
    changes.entrySet().removeAll(design.settings().get(settings.get(0)).entrySet());
    return changes.isEmpty() ? "baseline" : Design.describe(changes);
  }
}
