package mrtwins.check;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Methods that look as if Hadoop calls them, but that override nothing and that nobody calls. */
final class DeadHooks {
  /** {@code names} is a pattern that ignores case; {@code right} is what Hadoop does call. */
  private record Hook(String role, String names, String right, String id) {}

  private static final String SPLITS = "splitable-not-overridden";
  private static final String START = "setup(Context)";
  private static final String END = "cleanup(Context)";
  private static final List<Hook> HOOKS =
      List.of(
          new Hook("Mapper", "map(per)?", "map(KEYIN, VALUEIN, Context)", "map-not-overridden"),
          new Hook(
              "Reducer",
              "reducer?",
              "reduce(KEYIN, Iterable<VALUEIN>, Context)",
              "reduce-not-overridden"),
          new Hook("Mapper", "setup|configure", START, "configure-vs-setup"),
          new Hook("Reducer", "setup|configure", START, "configure-vs-setup"),
          new Hook("Mapper", "cleanup|close", END, "close-vs-cleanup"),
          new Hook("Reducer", "cleanup|close", END, "close-vs-cleanup"),
          new Hook(
              "Partitioner",
              "setup|configure|setConf",
              "setConf(Configuration) of Configurable",
              "partitioner-configure"),
          new Hook(
              "InputFormat",
              "configure",
              "setConf(Configuration) of Configurable",
              "configure-vs-setup"),
          new Hook("InputFormat", "isSplitt?able", "isSplitable(JobContext, Path)", SPLITS),
          new Hook("InputFormat", "getSplits", "getSplits(JobContext)", SPLITS),
          new Hook("InputFormat", "listStatus", "listStatus(JobContext)", SPLITS),
          new Hook(
              "InputFormat",
              "getRecordReader",
              "createRecordReader(InputSplit, TaskAttemptContext)",
              SPLITS),
          new Hook(
              "OutputFormat",
              "getRecordWriter",
              "getRecordWriter(TaskAttemptContext)",
              "writer-name"));

  private DeadHooks() {}

  static void check(Survey survey) {
    for (Node type : survey.classes) {
      if (Api.ofClass(type).equals(Optional.of(Api.MODERN))) {
        for (Node method : Syntax.methods(type)) {
          HOOKS.stream()
              .filter(
                  hook ->
                      method.name().matches("(?i)" + hook.names)
                          && type.isA(ClassMap.MODERN + hook.role))
              .filter(hook -> isDead(survey, method) && !isSpareOverload(method, hook))
              .forEach(
                  hook ->
                      survey.report(
                          method,
                          hook.id,
                          "Hadoop never calls this "
                              + method.name()
                              + ". Make it "
                              + hook.right
                              + ", with @Override."));
        }
      }
    }
    unclosedOutputs(survey);
  }

  private static boolean isDead(Survey survey, Node method) {
    if (!(method.element() instanceof ExecutableElement element)
        || !Syntax.isFullyKnown(survey.code, method.parent().type())) {
      return false;
    }
    boolean isLifeCycle = !method.name().matches("(?i)map|reduce");
    if (isLifeCycle
        && (!Syntax.doesWork(method) || element.getModifiers().contains(Modifier.STATIC))) {
      return false;
    }
    return !overridesLibrary(element, survey.code)
        && !mayOverrideUnseen(method)
        && !isCalled(survey, method, element);
  }

  /** Being Closeable makes nobody call close. */
  private static boolean overridesLibrary(ExecutableElement method, Code code) {
    return code.overridden(method).stream()
        .map(Code::owner)
        .anyMatch(
            parent ->
                (code.declaration(parent).isEmpty()
                        || parent.toString().startsWith(ClassMap.MODERN)
                        || parent.toString().startsWith(ClassMap.LEGACY))
                    && !parent.toString().endsWith("Closeable"));
  }

  /** With a type missing, the author's own word counts. */
  private static boolean mayOverrideUnseen(Node method) {
    return Syntax.parameters(method).stream()
            .anyMatch(parameter -> Syntax.isUnresolved(parameter.type()))
        && method.all(AnnotationTree.class).anyMatch(mark -> mark.isA("java.lang.Override"));
  }

  private static boolean isCalled(Survey survey, Node method, ExecutableElement element) {
    return Stream.concat(Stream.of(element), survey.code.overridden(element).stream())
            .filter(each -> survey.code.declaration(each).isPresent())
            .flatMap(each -> survey.code.uses(each).stream())
            .anyMatch(use -> !method.contains(use) && !isChained(use))
        || method
            .parent()
            .all(MethodInvocationTree.class)
            .anyMatch(
                call ->
                    call.name().equals(method.name())
                        && Syntax.owner(call).isEmpty()
                        && call.receiver().isEmpty());
  }

  /** An override that calls its parent keeps neither alive. */
  private static boolean isChained(Node use) {
    return Syntax.isOnSuper(use)
        && use.enclosing(MethodTree.class)
            .filter(
                caller ->
                    caller.name().equals(use.name())
                        && caller.element() instanceof ExecutableElement element
                        && !overridesLibrary(element, use.code))
            .isPresent();
  }

  /** The real hook is there too, under the same name. */
  private static boolean isSpareOverload(Node method, Hook hook) {
    return hook.right.startsWith(method.name() + "(")
        && Syntax.methods(method.parent()).stream()
            .anyMatch(
                other ->
                    other.name().equals(method.name())
                        && Syntax.doesWork(other)
                        && other.element() instanceof ExecutableElement element
                        && overridesLibrary(element, method.code));
  }

  private static void unclosedOutputs(Survey survey) {
    String outputs = ClassMap.MODERN + "lib.output.MultipleOutputs";
    for (Node call : survey.calls) {
      if (call.is(NewClassTree.class) && call.isA(outputs)) {
        Syntax.target(call)
            .filter(
                name ->
                    name.element() instanceof VariableElement field && field.getKind().isField())
            .map(name -> Syntax.reads(survey.code, name.element()))
            .filter(
                reads ->
                    !reads.isEmpty()
                        && reads.stream().allMatch(use -> use.parent().name().equals("write")))
            .ifPresent(
                reads ->
                    survey.report(
                        call,
                        "close-vs-cleanup",
                        "These outputs are never closed, so their last records are lost. Close them in cleanup(Context)."));
      }
    }
  }
}
