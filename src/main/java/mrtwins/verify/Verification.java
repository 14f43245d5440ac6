package mrtwins.verify;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import mrtwins.verify.probe.SeenJob;

/** Runs both sides as often as it takes, and reports. */
public final class Verification {
  /** A driver that waits for a failed job to succeed would never end. */
  private static final Duration GRACE = Duration.ofMinutes(1);

  private final Request request;
  private final Console console;
  private final Site site;
  private final Outputs outputs;
  private final Runner runner;

  private Verification(Request request, Console console, Cleanup cleanup) throws IOException {
    this.request = request;
    this.console = console;
    site = Site.open(request, cleanup);
    outputs = new Outputs(site, request.outputs());
    runner = new Runner(request, site, outputs, cleanup, console);
  }

  public static Report run(Request request, Console console) throws IOException {
    try (Cleanup cleanup = new Cleanup(() -> {})) {
      var verification = new Verification(request, console, cleanup);
      return verification.compare(
          cleanup.add(verification.build(request.before())),
          cleanup.add(verification.build(request.after())));
    }
  }

  private Side build(Request.Version version) throws IOException {
    return Side.build(version, request, site.workspace().newFile(version.name()).toPath());
  }

  private Report compare(Side oldSide, Side newSide) throws IOException {
    console.note("Running the before side on " + (site.onYarn() ? "YARN." : "the local runner."));
    Run before = baseline(oldSide);
    console.note("Running the after side.");
    Run after = runner.run(newSide);
    var settings = new SettingsCheck(site.conf(), outputs::withPlaceholder);
    var comparison = new Comparison(before, after, settings, site.conf());
    boolean ranAgain = comparison.mayBeChance();
    if (ranAgain) {
      console.note(
          "They differ. Running the before side again, to see whether it agrees with itself.");
      comparison.discount(new Comparison(before, baseline(oldSide), settings, site.conf()));
    }
    comparison.explain();

    List<Finding> findings = new ArrayList<>(comparison.findings());
    boolean comparable = after.failure().isEmpty() && before.jobs().size() == after.jobs().size();
    List<Integer> failed =
        comparable ? FailureCheck.choose(before.jobs().size(), request.failingJobs()) : List.of();
    for (int job : failed) {
      console.note("Making the tasks of job " + job + " fail, on each side.");
      FailureCheck.compare(job, withFailure(before, job), withFailure(after, job))
          .ifPresent(findings::add);
    }
    int counters =
        before.jobs().stream().mapToInt(job -> CounterCheck.comparable(job).size()).sum();
    return new Report(
        findings,
        comparison.output().renamed(),
        new Report.Extent(
            before.jobs().size(),
            after.jobs().size(),
            comparison.output().records(),
            counters,
            failed,
            ranAgain));
  }

  /** A run of the old side, which must work, or there is nothing to compare with. */
  private Run baseline(Side side) throws IOException {
    Run run = runner.run(side);
    Optional<String> failure = run.failure();
    if (failure.isPresent()) {
      throw new Failures.Explained(
          "The before side fails, so there is nothing to compare with; --verbose shows its log. "
              + Display.safe(outputs.withPlaceholder(failure.get())),
          null);
    }
    if (run.jobs().isEmpty()) {
      throw new Refusal(
          side.mainClass()
              + " submitted no job. Check its arguments."
              + (run.lastWords().isEmpty() ? "" : " It said: " + Display.safe(run.lastWords())));
    }
    if (run.outputs().isEmpty()) {
      String folders =
          run.jobs().stream()
              .map(SeenJob::outputFolder)
              .filter(name -> !name.isEmpty())
              .collect(Collectors.joining(", "));
      throw new Refusal(
          "The before side wrote nothing to "
              + (request.outputs().isEmpty() ? Request.OUT : String.join(" or ", request.outputs()))
              + ". "
              + (folders.isEmpty()
                  ? "Only outputs that are files can be compared."
                  : "Its jobs write to "
                      + Display.safe(folders)
                      + "; name the result with --output."));
    }
    return run;
  }

  private Run withFailure(Run normal, int job) throws IOException {
    return runner.run(
        normal.side(),
        job,
        Objects.requireNonNullElse(request.timeout(), normal.time().multipliedBy(3).plus(GRACE)));
  }
}
