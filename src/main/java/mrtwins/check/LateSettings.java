package mrtwins.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mrtwins.source.Node;

/** A setting made on a Configuration after a Job has copied it. */
final class LateSettings {
  private LateSettings() {}

  static void check(Survey survey) {
    Map<List<Object>, Runnable> lost = new LinkedHashMap<>();
    Set<List<Object>> useful = new HashSet<>();
    for (Value job : survey.modernJobs()) {
      for (Value source : job.lineage().skip(1).filter(value -> !value.merged).toList()) {
        for (Step step : source.steps) {
          if (isLate(job, source, step)) {
            // In a loop, the last round's setting for the next job is no mistake.
            List<Object> inAnyRound = List.of(job.creation().route, step.route);
            if (isRepeatedOn(job, step) || servesAnother(survey, job, source, step)) {
              useful.add(inAnyRound);
            }
            lost.put(inAnyRound, () -> report(survey, job.creation(), step));
          }
        }
      }
    }
    lost.keySet().removeAll(useful);
    lost.values().forEach(Runnable::run);
  }

  private static boolean isLate(Value job, Value source, Step step) {
    return !job.merged
        && job.creation().precedes(step)
        && step.subject() == source
        && changes(step)
        && job.runs().noneMatch(run -> run.precedes(step))
        && (job.returned
            || job.escaped
            || job.isStarted()
            || job.has("setMapperClass", "setReducerClass")
            || job.steps.stream().anyMatch(step::precedes));
  }

  private static void report(Survey survey, Step copy, Step step) {
    Node place = step.seenFrom(copy);
    String cause = "the Job copied this Configuration at line " + copy.seenFrom(step).line();
    if (Syntax.owner(step.call).endsWith(".DistributedCache")) {
      survey.report(
          place,
          "cache-after-copy",
          "Tasks will not get this file: "
              + cause
              + ". Add it to the job itself, as with job.addCacheFile.");
    } else {
      survey.report(
          place,
          "conf-copied",
          "Tasks will not see this setting: "
              + cause
              + ". Make it earlier, or on job.getConfiguration().");
    }
  }

  static boolean changes(Step step) {
    String owner = Syntax.owner(step.call);
    return step.setsProperty()
        || step.call.calls(Hadoop.CONFIGURATION, "unset", "addResource")
        || (step.call.is(NewClassTree.class) && owner.endsWith(".GenericOptionsParser"))
        || (owner.matches("org\\.apache\\.hadoop\\.(mapred|mapreduce|filecache)\\..*")
            && !owner.equals(Hadoop.JOB)
            && step.call.name().matches("(set|add|configure).*"));
  }

  private static boolean isRepeatedOn(Value job, Step step) {
    return !step.key().isEmpty()
        && job.steps.stream().anyMatch(own -> own.key().equals(step.key()));
  }

  /** Whether the setting is meant for a later job, or for the driver itself. */
  private static boolean servesAnother(Survey survey, Value job, Value source, Step step) {
    boolean isJobItself = source.isNewJob() || source.origin.isA(Hadoop.JOB_CONTEXT);
    if (isJobItself && source.runs().noneMatch(start -> start.precedes(step))) {
      return true;
    }
    boolean wanted = mentions(survey, job, step.key());
    if (!wanted && isNoteToSelf(step)) {
      return true;
    }
    for (Step later : source.steps) {
      if (!step.precedes(later)) {
        continue;
      }
      if (later.result.copiedFrom == source) {
        boolean jobRunsFirst =
            job.runs().anyMatch(start -> step.precedes(start) && start.precedes(later));
        boolean nextWantsIt = mentions(survey, later.result, step.key());
        if (wanted
            ? nextWantsIt && !jobRunsFirst && !isShapedAfter(job, step, later)
            : nextWantsIt || !jobRunsFirst) {
          return true;
        }
      } else if (handsOn(later, source) || (!wanted && readsBack(step, later))) {
        return true;
      }
    }
    return false;
  }

  /** A setting in the midst of one job's set-up belongs to that job. */
  private static boolean isShapedAfter(Value job, Step step, Step nextCopy) {
    return job.calls("setMapperClass", "setReducerClass")
        .anyMatch(own -> step.precedes(own) && own.precedes(nextCopy));
  }

  private static boolean handsOn(Step later, Value source) {
    return later.runs()
        || later.isNamed("setConf", "writeXml")
        || later.call.calls("org.apache.hadoop.util.ToolRunner", "run")
        || (later.subject() != source && later.arguments.contains(source))
        || (later.arguments.contains(source)
            && !Syntax.owner(later.call)
                .matches("org\\.apache\\.hadoop\\.(mapred|mapreduce|fs|io|util|filecache)\\..*"));
  }

  private static boolean readsBack(Step step, Step later) {
    return later.receiver == step.receiver
        ? later.call.name().startsWith("get")
            && !step.key().isEmpty()
            && later.firstString().equals(step.key())
        : step.key().matches("(fs|dfs|io|hadoop|ipc)\\..*") && !changes(later);
  }

  /** Whether the driver's class reads the property, and no task in its file does. */
  private static boolean isNoteToSelf(Step step) {
    List<Node> reads =
        step.call.enclosing(CompilationUnitTree.class).stream()
            .flatMap(file -> file.all(MethodInvocationTree.class))
            .filter(
                call ->
                    call.name().startsWith("get")
                        && call.arguments().stream()
                            .limit(1)
                            .anyMatch(key -> Syntax.key(key).equals(Optional.of(step.key()))))
            .toList();
    Optional<Node> driver =
        step.call.enclosing(ClassTree.class).filter(type -> Api.ofClass(type).isEmpty());
    return !reads.isEmpty()
        && reads.stream()
            .allMatch(
                read ->
                    read.enclosing(ClassTree.class).equals(driver)
                        && read
                            .enclosing(MethodTree.class)
                            .map(Syntax::parameters)
                            .orElse(List.of())
                            .stream()
                            .noneMatch(Step::holdsSettings)
                        && !read.receiver()
                            .map(Node::name)
                            .equals(Optional.of("getConfiguration")));
  }

  /** Whether one of the job's own classes names the property. */
  private static boolean mentions(Survey survey, Value job, String key) {
    return !key.isEmpty()
        && job.steps.stream()
            .filter(step -> !step.isNamed("setJarByClass"))
            .flatMap(Step::classes)
            .flatMap(type -> survey.hierarchy(type).stream())
            .flatMap(Node::all)
            .anyMatch(node -> Syntax.key(node).filter(key::equals).isPresent());
  }
}
