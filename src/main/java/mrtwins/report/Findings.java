package mrtwins.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mrtwins.report.Document.Point;
import mrtwins.results.Design;
import mrtwins.results.Experiment;
import mrtwins.results.Question;
import mrtwins.results.Times;
import mrtwins.results.Verdict;

/** What an experiment shows, in words, and the settings that follow from it. */
final class Findings {
  private static final Map<String, String> LABELS =
      Map.of(
          Design.COMBINER,
          "Combiner",
          Design.PARTITIONS,
          "Partitions",
          Design.TOKENIZER,
          "Tokenizer",
          Design.API,
          "API");

  private Findings() {}

  static String label(String factor) {
    return LABELS.getOrDefault(factor, factor);
  }

  /** {@code questions} are those around one workload's baseline. */
  static List<Point> of(Experiment experiment, List<Question> questions) {
    List<Point> points = new ArrayList<>();
    questions.forEach(
        question ->
            points.add(
                new Point(
                    label(question.factor()), answer(question) + aside(experiment, question))));
    points.add(new Point("Recommended", recommendation(questions)));
    return points;
  }

  private static String answer(Question question) {
    Map<String, List<String>> valuesByChange = new LinkedHashMap<>();
    for (Question.Option option : question.others()) {
      valuesByChange
          .computeIfAbsent(
              Figures.change(requireNonNull(option.verdict())), unused -> new ArrayList<>())
          .add(option.value());
    }
    Times baseline = question.baseline().times();
    return "Against "
        + question.baseline().value()
        + (baseline.size() == 0 ? "" : " (" + Figures.seconds(baseline.median()) + ")")
        + ", "
        + valuesByChange.entrySet().stream()
            .map(one -> clause(one.getKey(), one.getValue()))
            .collect(Collectors.joining("; "))
        + ".";
  }

  private static String clause(String change, List<String> values) {
    String names = String.join(", ", values).replaceFirst(", ([^,]*)$", " and $1");
    return change.startsWith("no ")
        ? change.replace(": too few runs", " (too few runs)") + " for " + names
        : names + (values.size() == 1 ? " is " : " are ") + change;
  }

  /** The counters that explain an answer. */
  private static String aside(Experiment experiment, Question question) {
    if (!question.factor().equals(Design.COMBINER)) {
      return "";
    }
    String shuffled =
        question.options().stream()
            .flatMap(
                option ->
                    experiment.timed(option.setting()).stream()
                        .limit(1)
                        .map(
                            sample ->
                                Figures.size((double) sample.counter("REDUCE_SHUFFLE_BYTES"))
                                    + " with "
                                    + option.value()))
            .collect(Collectors.joining(", "));
    return shuffled.isEmpty() ? "" : " The shuffle carries " + shuffled + ".";
  }

  private static String recommendation(List<Question> questions) {
    if (questions.stream()
        .flatMap(question -> question.others().stream())
        .anyMatch(option -> requireNonNull(option.verdict()).kind() == Verdict.Kind.TOO_FEW_RUNS)) {
      return "Nothing yet: each setting needs six good runs.";
    }
    // A tokenizer decides what is counted, so speed alone is no reason to change it.
    List<Question> wins =
        questions.stream()
            .filter(
                one -> !one.factor().equals(Design.TOKENIZER) && !one.best().equals(one.baseline()))
            .toList();
    if (wins.isEmpty()) {
      return "Keep the baseline: no setting that gives the same result was shown to be faster.";
    }
    return wins.stream()
            .map(one -> option(one.factor(), one.best().value()))
            .collect(Collectors.joining(" "))
        + (wins.size() > 1 ? ". Each beat the baseline on its own; gains need not add up." : ".");
  }

  private static String option(String factor, String value) {
    return LABELS.containsKey(factor) ? "--" + factor + " " + value : "-D " + factor + "=" + value;
  }
}
