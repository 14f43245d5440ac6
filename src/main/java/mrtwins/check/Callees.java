package mrtwins.check;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** The methods that lead to a job or a configuration, and which of them a call may run. */
final class Callees {
  private static final int MOST_OVERRIDES = 6;

  private final Code code;
  private final Set<Node> relevant = new LinkedHashSet<>();
  private final Map<Element, List<Node>> overrides = new HashMap<>();

  Callees(Code code) {
    this.code = code;
    List<Node> methods = code.all(MethodTree.class).toList();
    for (Node method : methods) {
      if (method.element() instanceof ExecutableElement element) {
        for (ExecutableElement parent : code.overridden(element)) {
          overrides.computeIfAbsent(parent, unused -> new ArrayList<>()).add(method);
        }
      }
    }
    methods.stream()
        .filter(method -> method.all(ExpressionTree.class).anyMatch(Step::holdsSettings))
        .forEach(this::addWithCallers);
  }

  private void addWithCallers(Node method) {
    if (relevant.add(method)) {
      code.uses(method.element())
          .forEach(use -> use.enclosing(MethodTree.class).ifPresent(this::addWithCallers));
    }
  }

  /** All such methods, first those that nothing here calls. */
  List<Node> outermostFirst() {
    return relevant.stream().sorted(Comparator.comparing(this::isCalled)).toList();
  }

  private boolean isCalled(Node method) {
    return method.element() instanceof ExecutableElement element
        && Stream.concat(Stream.of(element), code.overridden(element).stream())
            .anyMatch(each -> code.declaration(each).isPresent() && !code.uses(each).isEmpty());
  }

  /** None if the call goes to a library, does not matter, or has too many possible targets. */
  List<Node> of(Node call) {
    Optional<Node> declared =
        code.declaration(call.element()).filter(method -> method.is(MethodTree.class));
    if (declared.isEmpty()) {
      return List.of();
    }
    List<Node> others =
        Syntax.isOnSuper(call) ? List.of() : overrides.getOrDefault(call.element(), List.of());
    List<Node> bodies =
        Stream.concat(declared.stream(), others.stream())
            .filter(method -> Syntax.body(method).isPresent())
            .toList();
    return others.size() <= MOST_OVERRIDES && bodies.stream().anyMatch(relevant::contains)
        ? bodies
        : List.of();
  }
}
