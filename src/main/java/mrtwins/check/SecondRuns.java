package mrtwins.check;

import com.sun.source.tree.IfTree;
import mrtwins.source.Node;

/** A job object that is used again after it has run. */
final class SecondRuns {
  private static final String ID = "job-single-use";

  private SecondRuns() {}

  static void check(Survey survey) {
    for (Value job : survey.values) {
      for (Step first : job.runs().toList()) {
        job.steps.stream()
            .filter(
                later ->
                    first.precedes(later)
                        && later.subject() == job
                        && !mayExclude(first.seenFrom(later), later.seenFrom(first)))
            .forEach(later -> judge(survey, job, first, later));
      }
    }
  }

  private static void judge(Survey survey, Value job, Step first, Step later) {
    Node call = later.call;
    Node place = later.seenFrom(first);
    if (call.calls(Hadoop.JOB_CLIENT, "runJob", "submitJob")) {
      survey.report(
          place,
          ID,
          "This JobConf has run before, and a modern Job runs only once. The port needs a new Job for each run.");
    } else if (call.calls(Hadoop.JOB, "submit")
        || (call.calls(Hadoop.JOB, "waitForCompletion") && first.isNamed("waitForCompletion"))) {
      survey.report(
          place,
          ID,
          "This Job has already run, so nothing runs here. Make a new Job for each run.");
    } else if (Syntax.owner(call).equals(Hadoop.JOB)
        && call.name().matches("set(?!Priority|Cluster|up).*|add.*")) {
      survey.report(
          place,
          ID,
          call.name()
              + " throws IllegalStateException once the Job has been submitted. Make a new Job for each run.");
    } else if (job.isNewJob()
        && !job.merged
        && LateSettings.changes(later)
        && !isReadAfter(job, later)) {
      survey.report(
          place,
          ID,
          "This Job has already run, so this changes nothing. Make the setting on the Job that is to run next.");
    }
  }

  private static boolean isReadAfter(Value job, Step change) {
    return job.steps.stream()
        .anyMatch(step -> change.precedes(step) && !LateSettings.changes(step));
  }

  /** Two separate ifs may test opposite conditions. */
  private static boolean mayExclude(Node first, Node second) {
    return isUnderOwnIf(first, second) && isUnderOwnIf(second, first);
  }

  private static boolean isUnderOwnIf(Node place, Node other) {
    return place
        .ancestors()
        .anyMatch(
            outer ->
                outer.parent().tree() instanceof IfTree choice
                    && choice.getCondition() != outer.tree()
                    && !outer.parent().contains(other));
  }
}
