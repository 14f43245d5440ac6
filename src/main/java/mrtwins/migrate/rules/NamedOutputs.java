package mrtwins.migrate.rules;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** The modern MultipleOutputs writes by name, and hands out no collectors. */
final class NamedOutputs {
  static final String CLASS = Legacy.name("lib.MultipleOutputs");

  private NamedOutputs() {}

  static void apply(Port port) {
    for (Node call : port.calls(CLASS, "getCollector")) {
      Optional<Node> collect = Flow.callOn(call).filter(next -> next.name().equals("collect"));
      if (collect.isPresent()) {
        port.rewrite(
            collect.get(),
            "%s",
            write(call, Edits.code("%s, %s", collect.get().arguments().toArray())));
      } else if (isOnlyCollectedInto(port, call)) {
        for (Node use : port.uses(call.parent())) {
          Node next = Flow.callOn(use).orElseThrow();
          port.rewrite(next, "%s", write(call, Edits.code("%s, %s", next.arguments().toArray())));
        }
        port.remove(call.parent());
      } else {
        String pair =
            port.names.near(call, "key", "k") + ", " + port.names.near(call, "value", "v");
        port.rewrite(call, "(%s) -> %s", pair, write(call, pair));
        port.note(
            call,
            "named-output-eager",
            "This named output's file is now made by its first record.");
      }
      port.claim(call);
    }
    for (Node name :
        port.all(ExpressionTree.class)
            .filter(
                node ->
                    node.isName()
                        && node.element() instanceof TypeElement type
                        && type.toString().equals(CLASS))
            .toList()) {
      if (name.parent().is(NewClassTree.class)) {
        port.edits.replace(name, "%s<>", name);
      } else if (name.parent().is(VariableTree.class)) {
        port.edits.replace(name, "%s<?, ?>", name);
      }
    }
  }

  /** Whether it is a local variable's, is given to no one, and has a name that cannot change. */
  private static boolean isOnlyCollectedInto(Port port, Node call) {
    List<Node> names = call.arguments().subList(0, call.arguments().size() - 1);
    return call.parent().is(VariableTree.class)
        && call.parent().parent().is(BlockTree.class)
        && names.stream().allMatch(name -> name.constant().isPresent())
        && port.uses(call.parent()).stream()
            .allMatch(
                use -> Flow.callOn(use).filter(next -> next.name().equals("collect")).isPresent());
  }

  private static String write(Node getCollector, String pair) {
    List<Node> arguments = getCollector.arguments();
    Node name = arguments.get(0);
    String outputs = getCollector.receiver().map(Edits::primary).orElse("this");
    if (arguments.size() == 2) {
      return Edits.code("%s.write(%s, %s)", outputs, name, pair);
    }
    String prefix =
        name.is(LiteralTree.class)
            ? name.text().replaceFirst("\"$", "_\"")
            : Edits.primary(name) + " + \"_\"";
    return Edits.code(
        "%s.write(%s, %s, %s + %s)", outputs, name, pair, prefix, Edits.primary(arguments.get(1)));
  }
}
