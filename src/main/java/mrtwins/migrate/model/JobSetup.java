package mrtwins.migrate.model;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import mrtwins.migrate.edit.Signatures;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * The calls that set up one job: on its variable, and in the helpers and factories that it passes
 * through.
 */
public record JobSetup(List<Node> calls) {
  /** The job that a call sets up, as its receiver or as an argument. */
  public static JobSetup of(Flow flow, Node call) {
    Set<Node> calls = new LinkedHashSet<>(List.of(call));
    confsOf(call).limit(1).forEach(conf -> follow(flow, conf, true, new HashSet<>(), calls));
    return new JobSetup(List.copyOf(calls));
  }

  private static Stream<Node> confsOf(Node call) {
    return Stream.concat(call.receiver().stream(), call.arguments().stream())
        .filter(node -> node.isA(Legacy.JOB_CONF) && Flow.isValue(node));
  }

  /** Having gone down into a helper, it does not come up at the helper's other callers. */
  private static void follow(
      Flow flow, Node value, boolean upwards, Set<Node> seen, Set<Node> calls) {
    Optional<Node> found = value.code.declaration(value.bare().element()).filter(seen::add);
    found.ifPresent(declaration -> gather(flow, declaration, upwards, seen, calls));
  }

  private static void gather(
      Flow flow, Node declaration, boolean upwards, Set<Node> seen, Set<Node> calls) {
    Code code = declaration.code;
    if (declaration.is(MethodTree.class)) {
      declaration
          .all(ReturnTree.class)
          .flatMap(each -> each.children().stream())
          .filter(result -> result.isA(Legacy.JOB_CONF))
          .forEach(result -> follow(flow, result, false, seen, calls));
      return;
    }
    for (Node use : code.uses(declaration.element())) {
      Flow.Target target = flow.target(use);
      calls.add(Flow.callOn(use).orElse(target.consumer()));
      target
          .slot()
          .filter(slot -> upwards || slot.getKind() != ElementKind.METHOD)
          .flatMap(code::declaration)
          .filter(seen::add)
          .ifPresent(
              next -> {
                if (next.is(MethodTree.class)) {
                  code.uses(next.element())
                      .forEach(
                          name ->
                              flow.target(name.parent())
                                  .slot()
                                  .flatMap(code::declaration)
                                  .filter(seen::add)
                                  .ifPresent(caller -> gather(flow, caller, true, seen, calls)));
                } else {
                  gather(flow, next, false, seen, calls);
                }
              });
    }
    flow.valuesOf(requireNonNull(declaration.element())).stream()
        .filter(value -> !value.is(NewClassTree.class))
        .forEach(value -> follow(flow, value, false, seen, calls));
    if (upwards && declaration.parent().is(MethodTree.class)) {
      int index = Signatures.parameters(declaration.parent()).indexOf(declaration);
      code.uses(declaration.parent().element()).stream()
          .map(use -> use.parent().arguments())
          .filter(arguments -> arguments.size() > index)
          .forEach(arguments -> follow(flow, arguments.get(index), true, seen, calls));
    }
  }

  /** Its calls of these methods of JobConf. */
  public List<Node> settings(String... methods) {
    return calls.stream().filter(call -> call.calls(Legacy.JOB_CONF, methods)).toList();
  }

  /** The values that it gives to the properties that match. */
  public List<Node> valuesOf(String keys) {
    return calls.stream()
        .filter(
            call ->
                call.calls(Legacy.CONFIGURATION, "set", "setInt", "setClass")
                    && call.arguments()
                        .get(0)
                        .constant()
                        .filter(key -> key.toString().matches(keys))
                        .isPresent())
        .map(call -> call.arguments().get(1))
        .toList();
  }

  /** Whether a method is given the literal of such a class. */
  public boolean names(String method, String supertype) {
    return settings(method).stream()
        .anyMatch(call -> isLiteralOf(call.arguments().get(0), supertype));
  }

  public static boolean isLiteralOf(Node literal, String supertype) {
    return literal.name().equals("class")
        && literal.receiver().filter(type -> type.isA(supertype)).isPresent();
  }
}
