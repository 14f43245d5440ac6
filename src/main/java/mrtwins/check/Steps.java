package mrtwins.check;

import com.sun.source.tree.NewClassTree;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import mrtwins.source.Node;

/** The log of one walk: each library call that touches a job or a configuration. */
final class Steps {
  private final Set<Value> values = new LinkedHashSet<>();
  private int count;

  List<Value> values() {
    return List.copyOf(values);
  }

  /** Notes the call if it matters, adds it to the past, and gives its result. */
  Value add(List<Node> route, Value receiver, List<Value> arguments, BitSet past) {
    Node call = route.get(route.size() - 1);
    boolean onObject =
        call.element() instanceof ExecutableElement method
            ? !method.getModifiers().contains(Modifier.STATIC)
            : call.receiver().isPresent();
    Step step =
        new Step(
            route,
            onObject && !call.is(NewClassTree.class) ? receiver : null,
            arguments,
            count,
            (BitSet) past.clone());
    Set<Value> touched = new LinkedHashSet<>();
    Optional.ofNullable(step.subject()).ifPresent(touched::add);
    for (int i = 0; i < arguments.size(); i++) {
      if (Step.holdsSettings(call.arguments().get(i))) {
        touched.add(arguments.get(i));
        arguments.get(i).escaped |= !isTransparent(call);
      }
    }
    if (Step.holdsSettings(call)
        && (call.is(NewClassTree.class) || call.calls(Hadoop.JOB, "getInstance"))) {
      step.result.copiedFrom = step.subject();
      step.result.escaped = !isTransparent(call);
      touched.add(step.result);
    }
    if (!touched.isEmpty()) {
      past.set(count++);
      touched.forEach(value -> value.steps.add(step));
      values.addAll(touched);
    }
    return step.result;
  }

  /** Whether a call's name tells all that it does to a job. */
  private static boolean isTransparent(Node call) {
    return Syntax.owner(call)
        .matches(
            "org\\.apache\\.hadoop\\.(mapred|mapreduce|conf|fs|io|filecache)\\..*|java\\.io\\..*");
  }
}
