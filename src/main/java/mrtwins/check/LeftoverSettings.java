package mrtwins.check;

import java.util.List;
import mrtwins.reference.ClassMap;

/** Settings of the legacy API that a modern job refuses or ignores. */
final class LeftoverSettings {
  /** It harms only a job that also calls one of {@code with}, if any are named. */
  private record Leftover(
      String key, String jobConfSetter, String id, String message, List<String> with) {}

  private static final String REFUSED =
      "A modern job refuses this legacy setting when it is submitted. Call job.%s instead.";
  private static final List<Leftover> LEFTOVERS =
      List.of(
          refused(
              "mapred.mapper.class",
              "setMapperClass",
              "setMapperClass",
              "setMapperClass",
              "setInputFormatClass"),
          refused(
              "mapred.input.format.class",
              "setInputFormat",
              "setInputFormatClass",
              "setMapperClass"),
          refused(
              "mapred.partitioner.class",
              "setPartitionerClass",
              "setPartitionerClass",
              "setMapperClass"),
          refused(
              "mapred.reducer.class",
              "setReducerClass",
              "setReducerClass",
              "setReducerClass",
              "setOutputFormatClass"),
          refused(
              "mapred.output.format.class",
              "setOutputFormat",
              "setOutputFormatClass",
              "setReducerClass",
              "setOutputFormatClass"),
          new Leftover(
              "mapred.combiner.class",
              "setCombinerClass",
              "combiner-legacy-wins",
              "This legacy combiner runs in place of the one given to the Job. Remove the setting.",
              List.of("setCombinerClass")),
          new Leftover(
              "mapred.output.committer.class",
              "setOutputCommitter",
              "committer-key-ignored",
              "A modern job ignores this committer. Return it from the output format's getOutputCommitter.",
              List.of()),
          new Leftover(
              "mapred.map.runner.class",
              "setMapRunnerClass",
              "map-runner-ignored",
              "A modern job ignores this map runner. Override Mapper.run.",
              List.of()),
          new Leftover(
              "aggregator.descriptor.",
              "",
              "aggregate-keys",
              "The modern library reads mapreduce.aggregate.descriptor.* instead.",
              List.of()),
          new Leftover(
              "mapred.join.define.",
              "",
              "join-define-keys",
              "The modern library reads mapreduce.join.define.* instead.",
              List.of()),
          new Leftover(
              "mo.namedOutput",
              "",
              "named-output-keys",
              "The modern MultipleOutputs does not read this. Call its addNamedOutput(job, ...).",
              List.of()));

  private LeftoverSettings() {}

  private static Leftover refused(String key, String jobConfSetter, String fix, String... with) {
    return new Leftover(
        key, jobConfSetter, "mixed-api-keys", REFUSED.replace("%s", fix), List.of(with));
  }

  static void check(Survey survey) {
    for (Value job : survey.modernJobs()) {
      List<Step> inForce = job.stepsInForce();
      if (inForce.stream().noneMatch(step -> step.isNamed("unset"))) {
        inForce.forEach(step -> judge(survey, job, step));
      }
      requireClass(
          survey,
          job,
          "setKeyFieldComparatorOptions",
          "setSortComparatorClass",
          "setGroupingComparatorClass");
      requireClass(survey, job, "setKeyFieldPartitionerOptions", "setPartitionerClass");
    }
  }

  private static void judge(Survey survey, Value job, Step step) {
    boolean isModern =
        job.has("setMapperClass", "setReducerClass", "addInputPath", "setInputPaths");
    for (Leftover each : LEFTOVERS) {
      if ((step.key().startsWith(each.key) || step.call.calls(Hadoop.JOB_CONF, each.jobConfSetter))
          && (each.with.isEmpty() ? isModern : job.has(each.with.toArray(String[]::new)))) {
        survey.report(step.call, each.id, each.message);
      }
    }
    if (!job.has("setMapperClass", "setReducerClass")) {
      return;
    }
    if (step.call.calls(Hadoop.JOB_CLIENT, "runJob", "submitJob")) {
      survey.report(
          job.origin,
          "api-flags-stick",
          "This Job copies a JobConf that has run as a legacy job, and so refuses modern classes. Start from a fresh Configuration.");
    } else if (Syntax.owner(step.call).equals(ClassMap.LEGACY + "SkipBadRecords")
        && step.call.name().startsWith("set")) {
      survey.report(
          step.call,
          "skip-bad-records",
          "A modern job skips no bad records. Catch and count them in the task.");
    }
  }

  private static void requireClass(Survey survey, Value job, String options, String... setters) {
    if (!job.escaped && !job.has(setters) && job.isStarted()) {
      job.calls(options)
          .forEach(
              step ->
                  survey.report(
                      step.call,
                      "keyfield-options",
                      "This only stores the options. Also give the KeyFieldBased class to job."
                          + setters[0]
                          + "."));
    }
  }
}
