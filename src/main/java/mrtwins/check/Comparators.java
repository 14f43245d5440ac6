package mrtwins.check;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import mrtwins.source.Node;

/** Comparators whose two compare methods disagree: legacy groups by objects, modern by bytes. */
final class Comparators {
  /** Hadoop's own, such as Text.Comparator, which compare whole keys by their bytes. */
  static final String OF_A_KEY_CLASS = "org\\.apache\\.hadoop\\.io\\.\\w+\\.\\w*Comparator";

  private static final String WRITABLE_COMPARATOR = "org.apache.hadoop.io.WritableComparator";

  private Comparators() {}

  static void check(Survey survey) {
    for (Value job : survey.values) {
      for (Step step :
          job.calls(
                  "setGroupingComparatorClass",
                  "setSortComparatorClass",
                  "setOutputValueGroupingComparator",
                  "setOutputKeyComparatorClass")
              .toList()) {
        step.classes()
            .filter(type -> survey.code.isA(type.asType(), WRITABLE_COMPARATOR))
            .forEach(type -> judge(survey, job, step, type));
      }
    }
  }

  private static void judge(Survey survey, Value job, Step step, TypeElement type) {
    List<Node> sources =
        survey.hierarchy(type).stream().filter(each -> each.isA(WRITABLE_COMPARATOR)).toList();
    Optional<Node> bytes = compare(sources, 6);
    Optional<Node> objects = compare(sources, 2);
    boolean modern = step.call.calls(Hadoop.JOB, step.call.name());
    boolean legacyGrouping = step.isNamed("setOutputValueGroupingComparator");
    if (objects.isPresent() && bytes.isEmpty() && (modern || legacyGrouping)) {
      Node root = sources.get(sources.size() - 1);
      String parent = survey.code.classOf(root.type()).orElseThrow().getSuperclass().toString();
      if (parent.matches(OF_A_KEY_CLASS)) {
        survey.report(
            objects.get(),
            "group-object-only",
            "The modern API never calls this: it uses the compare of bytes that the class inherits. Override that too, or extend WritableComparator.");
      } else if (parent.equals(WRITABLE_COMPARATOR) && !makesKeys(root)) {
        survey.report(
            objects.get(),
            "group-no-instances",
            "The modern API needs key objects to call this, and fails with a NullPointerException without them. Call super(Key.class, true) in the constructor.");
      }
    } else if (bytes.isPresent() && objects.isEmpty() && !modern) {
      if (legacyGrouping) {
        survey.report(
            bytes.get(),
            "group-bytes-only",
            "The legacy API groups without this compare of bytes and the modern API with it, so the groups may change. Make both compare methods agree.");
      } else if (!job.has("setOutputValueGroupingComparator")
          && bytes
              .get()
              .all(MethodInvocationTree.class)
              .noneMatch(call -> call.name().equals("compare"))) {
        survey.report(
            bytes.get(),
            "sort-comparator-groups",
            "The modern API will also group by this compare of bytes, so keys that it ties will merge. Make both compare methods agree.");
      }
    }
  }

  private static Optional<Node> compare(List<Node> classes, int parameters) {
    return classes.stream()
        .flatMap(type -> Syntax.methods(type).stream())
        .filter(
            method ->
                method.name().equals("compare") && Syntax.parameters(method).size() == parameters)
        .findFirst();
  }

  private static boolean makesKeys(Node comparator) {
    return comparator
        .all(MethodInvocationTree.class)
        .filter(call -> call.name().equals("super") && call.arguments().size() > 1)
        .anyMatch(
            call ->
                !call.arguments()
                    .get(call.arguments().size() - 1)
                    .constant()
                    .equals(Optional.of(false)));
  }
}
