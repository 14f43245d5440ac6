package mrtwins.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.console.ProgressBar;
import mrtwins.console.Table;
import mrtwins.results.Design;
import mrtwins.results.Experiment;
import mrtwins.results.Question;
import mrtwins.results.Verdict;

/**
 * Runs a design: a warm-up, then rounds in which every setting runs once, in a fresh order each.
 */
public final class Rounds {
  /** For the first estimate only: a JVM's start, and the textbook path on one core. */
  private static final double GUESSED_START_SECONDS = 1;

  private static final double GUESSED_BYTES_PER_SECOND = 12e6;

  private final Trial trial;
  private final ResultsFolder folder;
  private final Console console;

  private record Turn(int round, int setting) {}

  public Rounds(Trial trial, ResultsFolder folder, Console console) {
    this.trial = trial;
    this.folder = folder;
    this.console = console;
  }

  public void announce(Experiment experiment, double meanInputBytes, boolean onCluster) {
    Design design = experiment.design();
    Table table = new Table("l".repeat(design.factors().size() + 1));
    table.add(Stream.concat(Stream.of(""), design.factors().keySet().stream()).toList());
    for (Map<String, String> setting : design.settings()) {
      table.add(
          Stream.concat(
                  Stream.of(""),
                  design.factors().keySet().stream()
                      .map(factor -> setting.getOrDefault(factor, "-")))
              .toList());
    }
    int left = turnsLeft(experiment).size();
    double guess =
        left
            * (GUESSED_START_SECONDS * (onCluster ? 12 : 1)
                + meanInputBytes / GUESSED_BYTES_PER_SECOND);
    console.note(
        "Plan: %s, each with a warm-up and %s."
            .formatted(
                Display.amount(design.settings().size(), "setting"),
                Display.amount(design.runs(), "timed run")));
    console.err.print(table);
    if (!experiment.samples().isEmpty()) {
      console.note(
          "Resuming after " + Display.amount(experiment.samples().size(), "saved run") + ".");
    }
    int needed = Verdict.runsNeeded(Question.comparisons(design));
    if (design.runs() < needed) {
      console.note("That is too few runs for verdicts; they need --runs " + needed + ".");
    }
    console.note(
        "%s to go, about %s by a first estimate."
            .formatted(Display.amount(left, "run"), duration(guess)));
  }

  public Experiment run(Experiment begun) throws IOException {
    Experiment experiment = begun;
    List<Turn> turns = turnsLeft(begun);
    long start = System.nanoTime();
    try (ProgressBar bar = new ProgressBar(console)) {
      for (int done = 1; done <= turns.size(); done++) {
        Turn turn = turns.get(done - 1);
        if (!experiment.hasFailed(turn.setting())) {
          experiment =
              experiment.plus(trial.run(experiment.design(), turn.setting(), turn.round()));
          folder.save(folder.results().with(experiment));
        }
        String left =
            duration((System.nanoTime() - start) / 1e9 / done * (turns.size() - done)) + " left";
        if (console.errIsTerminal) {
          bar.show(
              "run " + done + " of " + turns.size() + ", " + left, (double) done / turns.size());
        } else if (done == turns.size() || turns.get(done).round() != turn.round()) {
          console.note(
              (turn.round() == 0 ? "Warm-up" : "Round " + turn.round()) + " done; " + left + ".");
        }
      }
    }
    return experiment;
  }

  private static List<Turn> turnsLeft(Experiment experiment) {
    Set<Turn> done =
        experiment.samples().stream()
            .map(sample -> new Turn(sample.round(), sample.setting()))
            .collect(Collectors.toSet());
    Random order = new Random(1);
    List<Turn> turns = new ArrayList<>();
    for (int round = 0; round <= experiment.design().runs(); round++) {
      int from = turns.size();
      for (int setting = 0; setting < experiment.design().settings().size(); setting++) {
        turns.add(new Turn(round, setting));
      }
      Collections.shuffle(turns.subList(from, turns.size()), order);
    }
    turns.removeAll(done);
    return turns;
  }

  private static String duration(double seconds) {
    return seconds < 100 ? Math.round(seconds) + " s" : Math.round(seconds / 60) + " min";
  }
}
