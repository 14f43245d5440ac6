package mrtwins.check;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** Methods of legacy classes that still compile after a port, but are then never called. */
final class LegacyHooks {
  private LegacyHooks() {}

  static void check(Survey survey) {
    for (Node type : survey.classes) {
      if (Api.ofClass(type).equals(Optional.of(Api.LEGACY))
          || type.isA(ClassMap.LEGACY + "MapReduceBase")) {
        Syntax.methods(type).stream()
            .filter(Syntax::doesWork)
            .forEach(method -> judge(survey, type, method));
      }
    }
    for (Node reduce : survey.implementations(ClassMap.LEGACY + "Reducer", "reduce")) {
      List<Node> parameters = Syntax.parameters(reduce);
      for (Node key : survey.code.uses(parameters.get(0).element())) {
        if (key.parent().name().matches("set|clear|append")
            && Passes.over(parameters.get(1)).stream()
                .anyMatch(
                    pass -> Syntax.isLoop(pass.extent()) && key.start() < pass.extent().end())) {
          survey.report(
              key,
              "key-mutation",
              "Changing the key splits a legacy group, while a modern reducer undoes the change at the next value. Change a copy.");
        }
      }
    }
  }

  private static void judge(Survey survey, Node type, Node method) {
    if (!(method.element() instanceof ExecutableElement element)
        || survey.code.overridden(element).isEmpty()) {
      return;
    }
    boolean isTask =
        Stream.of("Mapper", "Reducer", "MapReduceBase")
            .anyMatch(role -> type.isA(ClassMap.LEGACY + role));
    String name = method.name();
    if (name.equals("configure") && type.isA(ClassMap.LEGACY + "Partitioner")) {
      survey.report(
          method,
          "partitioner-configure",
          "A modern partitioner has no configure. The port must implement Configurable.");
    }
    if (name.equals("configure") && isTask) {
      survey.report(
          method,
          "configure-vs-setup",
          "A modern task does not call configure. The port must do this in setup(Context).");
    } else if (name.equals("close") && isTask) {
      survey.report(
          method,
          "close-vs-cleanup",
          "A modern task does not call close. The port must do this in cleanup(Context).");
      method
          .all(MethodInvocationTree.class)
          .filter(call -> call.calls(ClassMap.LEGACY + "OutputCollector", "collect"))
          .limit(1)
          .forEach(
              call ->
                  survey.report(
                      call,
                      "emit-on-close",
                      "This collector exists only once a record has come, but cleanup can always write. The port must still write nothing for an empty task."));
    } else if (name.matches("isSplitable|getSplits|listStatus")
        && type.isA(ClassMap.LEGACY + "FileInputFormat")) {
      survey.report(
          method,
          "splitable-not-overridden",
          "The modern "
              + name
              + " takes a JobContext. With these parameters it would compile and be ignored.");
    }
  }
}
