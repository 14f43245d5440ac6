package mrtwins.migrate.rules;

import com.sun.source.tree.CompoundAssignmentTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** Modern chains have no byValue flag, and make objects of the classes that a stage declares. */
final class Chains {
  private static final int BY_VALUE = 6;

  private Chains() {}

  static void apply(Port port) {
    List<Node> stages =
        Stream.of("lib.ChainMapper", "lib.ChainReducer")
            .flatMap(owner -> port.calls(Legacy.name(owner), "addMapper", "setReducer").stream())
            .toList();
    for (Node call : stages) {
      List<Node> arguments = call.arguments();
      port.claim(call);
      port.forms.as(arguments.get(0), Form.JOB);
      port.forms.as(arguments.get(BY_VALUE + 1), Form.CONFIGURATION);
      port.signatures.removeItems(arguments, arguments.get(BY_VALUE)::equals);
      port.drop(arguments.get(BY_VALUE));
      if (arguments.subList(2, BY_VALUE).stream().anyMatch(literal -> !isConcrete(literal))) {
        port.refuse(
            call,
            "chain-declared-types",
            "A modern chain creates objects of a stage's declared classes. Declare concrete Writables first.");
      }
      if (!arguments.get(BY_VALUE).constant().equals(Optional.of(true))) {
        port.note(
            call,
            "chain-by-reference",
            "The next stage now gets copies of this one's keys and values.");
      }
      arguments
          .get(1)
          .receiver()
          .flatMap(stage -> port.code.declaration(stage.element()))
          .ifPresent(stage -> checkStatics(port, stage));
    }
  }

  private static boolean isConcrete(Node literal) {
    return literal
        .receiver()
        .map(Node::element)
        .map(
            type ->
                !(type instanceof TypeElement)
                    || (!type.getModifiers().contains(Modifier.ABSTRACT)
                        && !type.toString().equals("java.lang.Object")))
        .orElse(true);
  }

  private static void checkStatics(Port port, Node stage) {
    stage
        .all()
        .filter(
            node ->
                node.isName()
                    && node.element() instanceof VariableElement field
                    && field.getModifiers().contains(Modifier.STATIC))
        .filter(
            use ->
                Flow.isAssigned(use)
                    || use.parent().is(CompoundAssignmentTree.class)
                    || use.parent().tree().getKind().name().endsWith("CREMENT"))
        .filter(
            use -> port.code.uses(use.element()).stream().anyMatch(other -> !stage.contains(other)))
        .forEach(
            use ->
                port.refuse(
                    use,
                    "chain-threads",
                    "Modern stages run in threads of their own, and this one shares the static "
                        + use.name()
                        + "."));
  }
}
