package mrtwins.check;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** A job with classes of its own and no jar to carry them to a cluster. */
final class MissingJar {
  private MissingJar() {}

  static void check(Survey survey) {
    for (Value job : survey.modernJobs()) {
      boolean isComplete =
          job.isStarted() || (job.returned && job.has("setMapperClass", "setReducerClass"));
      if (isComplete && !job.escaped && !hasJar(job) && !isInTest(job.creation().route.get(0))) {
        job.steps.stream()
            .filter(step -> ownClass(step).isPresent())
            .findFirst()
            .ifPresent(
                step ->
                    report(survey, job.creation().seenFrom(step), ownClass(step).orElseThrow()));
      }
    }
  }

  private static Optional<String> ownClass(Step step) {
    return step.classes()
        .filter(type -> step.call.code.declaration(type).isPresent())
        .map(type -> type.getSimpleName().toString())
        .findFirst();
  }

  private static void report(Survey survey, Node place, String own) {
    survey.report(
        place,
        "job-jar",
        "This Job has no jar, so a cluster will not find "
            + own
            + ". Call job.setJarByClass("
            + own
            + ".class).");
  }

  private static boolean hasJar(Value job) {
    return job.sets("mapreduce\\.job\\.jar|mapred\\.jar|tmpjars")
        || job.lineage()
            .anyMatch(
                value ->
                    value
                            .calls("setJarByClass")
                            .anyMatch(
                                step ->
                                    step.classes()
                                        .noneMatch(type -> isHadoops(step.call.code, type)))
                        || value.has("setJar", "addFileToClassPath", "addArchiveToClassPath")
                        || value.origin.isA(Hadoop.TASK_CONTEXT)
                        || (Syntax.gives(value.origin, Hadoop.JOB_CONF)
                            && (value.escaped || takesJarFromClass(value.origin))));
  }

  private static boolean isHadoops(Code code, TypeElement type) {
    return code.declaration(type).isEmpty() && type.toString().startsWith(ClassMap.MODERN);
  }

  static boolean takesJarFromClass(Node newJobConf) {
    return newJobConf.arguments().stream().anyMatch(argument -> argument.isA("java.lang.Class"));
  }

  /** A unit test runs its job in its own JVM. */
  private static boolean isInTest(Node place) {
    return place
        .ancestors()
        .filter(outer -> outer.is(ClassTree.class))
        .flatMap(type -> type.all(AnnotationTree.class))
        .anyMatch(
            annotation ->
                annotation.children().stream().anyMatch(name -> name.name().equals("Test")));
  }
}
