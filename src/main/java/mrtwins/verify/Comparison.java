package mrtwins.verify;

import static mrtwins.verify.Finding.Area.COUNTERS;
import static mrtwins.verify.Finding.Area.OUTPUT;
import static mrtwins.verify.Finding.Area.RUN;
import static mrtwins.verify.Finding.Area.SETTINGS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mrtwins.console.Display;
import mrtwins.verify.Digest.Likeness;
import mrtwins.verify.Finding.Weight;
import mrtwins.verify.probe.SeenJob;
import org.apache.hadoop.conf.Configuration;

/** All that differs between a run that succeeded and another run. */
final class Comparison {
  private final List<JobPair> pairs;
  private final List<Finding> findings = new ArrayList<>();
  private final List<String> suspects = new ArrayList<>();
  private final OutputCheck output;

  Comparison(Run before, Run after, SettingsCheck settings, Configuration conf) throws IOException {
    pairs = JobPair.of(before, after);
    Optional<String> failure = after.failure();
    output =
        failure.isPresent()
            ? new OutputCheck(Map.of(), Map.of())
            : OutputCheck.of(before, after, conf);
    failure.ifPresent(
        cause ->
            findings.add(
                Finding.fault(RUN, "run", "The after side fails. " + cause)
                    .citing(Diagnosis.ofError(cause))));
    boolean sameJobs = before.jobs().size() == after.jobs().size();
    if (failure.isEmpty() && !sameJobs) {
      findings.add(
          Finding.fault(
              SETTINGS,
              "jobs",
              "The driver ran "
                  + Display.amount(before.jobs().size(), "job")
                  + " and runs "
                  + after.jobs().size()
                  + ".",
              "job-single-use"));
    }
    output.findings().forEach(finding -> findings.add(mindingMapCount(finding)));
    // With a job missing, the others cannot be matched. After a failure, those so far can.
    for (JobPair jobs : sameJobs || failure.isPresent() ? pairs : List.<JobPair>of()) {
      if (jobs.after().succeeded()) {
        findings.addAll(CounterCheck.compare(jobs));
      }
      findings.addAll(settings.compare(jobs));
    }
    after.jobs().forEach(job -> inspect(job, after.side()));
  }

  List<Finding> findings() {
    return findings;
  }

  OutputCheck output() {
    return output;
  }

  /** Whether a second run of the old side could excuse anything. */
  boolean mayBeChance() {
    return findings.stream().noneMatch(finding -> finding.area() == RUN)
        && findings.stream()
            .anyMatch(finding -> finding.isFault() && !finding.ids().contains("job-jar"));
  }

  /** Takes back what also differs between two runs of the old side. */
  void discount(Comparison control) {
    findings.replaceAll(
        finding -> {
          if (!finding.isFault()) {
            return finding;
          }
          if (finding.area() == OUTPUT) {
            Likeness likeness = output.likeness(finding.subject());
            return control.output.likeness(finding.subject()).compareTo(likeness) < 0
                ? finding
                : finding.excused(
                    likeness == Likeness.OTHER_RECORDS ? Weight.UNSURE : Weight.NOTE,
                    "Two runs of the before side differ like this too.");
          }
          boolean varies =
              control.findings.stream()
                  .anyMatch(other -> other.isFault() && other.subject().equals(finding.subject()));
          return varies
              ? finding.excused(
                  finding.subject().equals("jobs") ? Weight.UNSURE : Weight.NOTE,
                  "It also varies between runs of the before side.")
              : finding;
        });
  }

  /**
   * Adds the likely entries: first what is wrong with the job itself, then what fits the symptom.
   */
  void explain() {
    List<String> causes = new ArrayList<>(suspects);
    findings.stream()
        .filter(finding -> finding.isFault() && finding.area() == SETTINGS)
        .flatMap(finding -> finding.ids().stream())
        .filter(id -> !id.equals("job-jar"))
        .forEach(causes::add);
    boolean outputDiffers =
        findings.stream().anyMatch(finding -> finding.isFault() && finding.area() == OUTPUT);
    findings.replaceAll(
        finding -> {
          if (!finding.isFault()
              || finding.area() == SETTINGS
              || (finding.area() == COUNTERS && outputDiffers)) {
            return finding;
          }
          List<String> ids =
              !causes.isEmpty()
                  ? causes
                  : !finding.ids().isEmpty() || finding.area() == RUN
                      ? finding.ids()
                      : Diagnosis.ofDifference(pairs, output.likeness(finding.subject()));
          return finding.citing(ids.stream().distinct().toList());
        });
  }

  private void inspect(SeenJob job, Side side) {
    for (DeadMethods.Dead dead : DeadMethods.in(job, side)) {
      suspects.add(dead.id());
      String message = "Job " + job.number() + ": Hadoop never calls " + dead.method() + ".";
      // Only input larger than a block would show this one in the output.
      findings.add(
          dead.id().equals("splitable-not-overridden")
              ? Finding.fault(SETTINGS, dead.method(), message, dead.id())
              : Finding.note(SETTINGS, dead.method(), message, dead.id()));
    }
  }

  /** A job without reducers writes a part for each map task. */
  private Finding mindingMapCount(Finding finding) {
    boolean partsFollowMaps =
        pairs.stream().anyMatch(jobs -> jobs.before().isMapOnly() && !jobs.hasSameMaps());
    return finding.isFault()
            && partsFollowMaps
            && output.likeness(finding.subject()) == Likeness.OTHER_PARTS
        ? finding.excused(
            Weight.NOTE, "A map-only job writes one for each map task.", "map-count-hint")
        : finding;
  }
}
