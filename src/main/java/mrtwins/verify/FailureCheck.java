package mrtwins.verify;

import static mrtwins.verify.Finding.Area.FAILURES;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares what two drivers did when the tasks of one job were made to fail. */
final class FailureCheck {
  private static final String ID = "failure-returns-false";

  private FailureCheck() {}

  /** All of them if there are few, else the first ones and the last. */
  static List<Integer> choose(int jobs, int most) {
    return IntStream.rangeClosed(1, Math.min(jobs, most))
        .map(number -> number == most ? jobs : number)
        .boxed()
        .toList();
  }

  static Optional<Finding> compare(int job, Run before, Run after) {
    String subject = "Job " + job;
    String when = "When a task of job " + job + " fails, ";
    if (!hasFailed(job, before) || !hasFailed(job, after)) {
      return Optional.of(
          Finding.note(
              FAILURES, subject, subject + " could not be made to fail; it may have no task."));
    }
    if (after.exitCode() == null || before.exitCode() == null) {
      return Optional.of(
          before.exitCode() == null
              ? Finding.note(
                  FAILURES,
                  subject,
                  when
                      + (after.exitCode() == null
                          ? "neither driver ends."
                          : "the before driver never ends."))
              : Finding.fault(FAILURES, subject, when + "the after driver never ends.", ID));
    }
    if (after.claimsSuccess() && !before.claimsSuccess()) {
      return Optional.of(
          Finding.fault(
              FAILURES,
              subject,
              when
                  + "the after driver still ends with code 0; the before driver ends with "
                  + before.exitCode()
                  + ".",
              ID));
    }
    if (after.submissions() > before.submissions()) {
      return Optional.of(
          Finding.fault(
              FAILURES,
              subject,
              when + "the after driver goes on to another job, where the before driver stops.",
              ID));
    }
    if (before.claimsSuccess()) {
      return Optional.of(
          Finding.note(
              FAILURES,
              subject,
              when
                  + (after.claimsSuccess()
                      ? "both drivers hide it and end with code 0."
                      : "only the after driver reports it."),
              ID));
    }
    return Optional.empty();
  }

  private static boolean hasFailed(int job, Run run) {
    return run.jobs().size() >= job && !run.jobs().get(job - 1).succeeded();
  }
}
