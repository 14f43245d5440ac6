package mrtwins.check;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewClassTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** Lists the legacy jobs, and tells how their drivers rely on a JobConf being the job itself. */
final class LegacyJobs {
  private static final List<Map.Entry<String, String>> ROLES =
      List.of(
          Map.entry("input format", "setInputFormat"),
          Map.entry("map runner", "setMapRunnerClass"),
          Map.entry("mapper", "setMapperClass|addMapper"),
          Map.entry("combiner", "setCombinerClass"),
          Map.entry("partitioner", "setPartitionerClass"),
          Map.entry("sort comparator", "setOutputKeyComparatorClass"),
          Map.entry("grouping comparator", "setOutputValueGroupingComparator"),
          Map.entry("combiner grouping", "setCombinerKeyGroupingComparator"),
          Map.entry("reducer", "setReducerClass|setReducer"),
          Map.entry("output format", "setOutputFormat"),
          Map.entry("committer", "setOutputCommitter"));

  private LegacyJobs() {}

  private static Stream<Value> in(Survey survey) {
    return survey.values.stream()
        .filter(
            value ->
                !value.isNewJob()
                    && own(value)
                        .anyMatch(
                            step ->
                                (step.starts()
                                        && Syntax.owner(step.call).startsWith(ClassMap.LEGACY))
                                    || step.call.calls(
                                        Hadoop.JOB_CONF,
                                        "setMapperClass",
                                        "setReducerClass",
                                        "setMapRunnerClass")));
  }

  private static Stream<Step> own(Value job) {
    return job.steps.stream().filter(step -> step.subject() == job);
  }

  static void check(Survey survey) {
    for (Value job : in(survey).toList()) {
      if (job.origin.is(NewClassTree.class)
          && MissingJar.takesJarFromClass(job.origin)
          && !job.has("setJarByClass", "setJar")) {
        survey.report(
            job.origin,
            "job-jar",
            "This constructor also sets the job's jar, and Job.getInstance does not. The port must call setJarByClass.");
      }
      chain(
          survey,
          own(job)
              .filter(step -> Syntax.owner(step.call).startsWith(ClassMap.LEGACY + "lib.Chain"))
              .toList());
      own(job)
          .filter(step -> step.setsProperty() && job.origin.is(NewClassTree.class))
          .limit(1)
          .forEach(
              step ->
                  survey.report(
                      step.call,
                      "conf-copied",
                      "A Job copies its Configuration. In the port, make this job's settings before Job.getInstance, or on job.getConfiguration()."));
      own(job)
          .filter(
              step ->
                  Syntax.owner(step.call).endsWith(".DistributedCache")
                      && step.call.name().matches("(add|set).*"))
          .forEach(
              step ->
                  survey.report(
                      step.call,
                      "cache-after-copy",
                      "This is lost if a Job has already copied the Configuration. The port must add the file to the Job."));
    }
  }

  private static void chain(Survey survey, List<Step> stages) {
    stages.stream()
        .skip(1)
        .limit(1)
        .forEach(
            stage ->
                survey.report(
                    stage.call,
                    "chain-threads",
                    "Modern chain stages run on threads of their own, so they must share no state."));
    stages.stream()
        .filter(
            stage ->
                stage.arguments.stream()
                    .anyMatch(flag -> flag.origin.constant().equals(Optional.of(false))))
        .forEach(
            stage ->
                survey.report(
                    stage.call,
                    "chain-by-reference",
                    "This stage passes its own objects on. A modern chain always passes copies."));
  }

  static List<LegacyJob> list(Survey survey) {
    Set<Value> templates =
        in(survey).flatMap(job -> job.lineage().skip(1)).collect(Collectors.toSet());
    return in(survey)
        .filter(job -> job.isStarted() || !templates.contains(job))
        .map(LegacyJobs::describe)
        .distinct()
        .toList();
  }

  private static LegacyJob describe(Value job) {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    List<Step> steps = job.stepsInForce();
    for (Map.Entry<String, String> role : ROLES) {
      Stream<Value> classes = steps.stream().flatMap(step -> given(step, role.getValue()));
      put(
          parts,
          role.getKey(),
          classes.map(
              value ->
                  value
                      .asClass()
                      .map(type -> type.getSimpleName().toString())
                      .orElse(shown(value))));
    }
    put(parts, "reducers", job.calls("setNumReduceTasks").map(step -> shown(step.last())));
    put(
        parts,
        "uses",
        steps.stream()
            .map(step -> Syntax.owner(step.call))
            .filter(
                owner ->
                    owner.matches(
                        ".*\\.(mapred\\.(lib|join|jobcontrol|pipes)\\..*|DistributedCache|SkipBadRecords)"))
            .map(
                owner ->
                    owner.endsWith("jobcontrol.Job")
                        ? "JobControl"
                        : owner.substring(owner.lastIndexOf('.') + 1)));
    String name =
        steps.stream()
            .filter(step -> step.isNamed("setJobName"))
            .map(step -> shown(step.last()))
            .findFirst()
            .orElse("");
    Node place = place(job);
    return new LegacyJob(place.file().name(), place.line(), name, parts);
  }

  /** Where its JobConf is made, or fetched from a helper that leaves the mapper to its caller. */
  private static Node place(Value job) {
    return job.calls("setMapperClass", "setReducerClass")
        .findFirst()
        .filter(step -> job.creation().result == job)
        .map(step -> job.creation().seenFrom(step))
        .orElse(job.origin);
  }

  /** The class that a step gives to the role with these setters. */
  private static Stream<Value> given(Step step, String setters) {
    if (step.call.calls(ClassMap.LEGACY + "lib.MultipleInputs", "addInputPath")) {
      return setters.startsWith("setMapper")
          ? step.arguments.stream().skip(3)
          : step.arguments.stream().skip(2).limit(setters.equals("setInputFormat") ? 1 : 0);
    }
    return step.call.name().matches(setters)
        ? step.arguments.stream().skip(step.receiver == null ? 1 : 0).limit(1)
        : Stream.empty();
  }

  private static String shown(Value value) {
    Node origin = value.origin;
    return origin
        .constant()
        .map(String::valueOf)
        .orElse(
            origin.is(ExpressionTree.class) ? origin.text().replaceAll("\\s+", " ") : "(varies)");
  }

  private static void put(Map<String, List<String>> parts, String role, Stream<String> names) {
    List<String> distinct = names.distinct().toList();
    if (!distinct.isEmpty()) {
      parts.put(role, distinct);
    }
  }

  /** Legacy classes that no listed job names, and that are not just a base or a part of one. */
  static List<LegacyJob> withoutDriver(Survey survey) {
    Set<Node> named =
        in(survey)
            .flatMap(Value::lineage)
            .flatMap(job -> job.steps.stream())
            .filter(step -> !step.isNamed("setJarByClass") && !step.call.is(NewClassTree.class))
            .flatMap(Step::classes)
            .flatMap(type -> survey.hierarchy(type).stream())
            .collect(Collectors.toSet());
    return survey.classes.stream()
        .filter(
            type ->
                !type.name().isEmpty()
                    && !Api.LEGACY.roles(type).isEmpty()
                    && !named.contains(type))
        .filter(
            type ->
                survey.code.uses(type.element()).stream()
                    .noneMatch(use -> use.ancestors().anyMatch(named::contains)))
        .map(
            type ->
                new LegacyJob(
                    type.file().name(),
                    type.line(),
                    String.valueOf(type.element()),
                    Map.of("is", Api.LEGACY.roles(type))))
        .toList();
  }
}
