package mrtwins.migrate.rules;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Optional;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.source.Node;

/** The values are an Iterable that gives one pass. A plain loop over them becomes a for-each. */
final class ReduceValues {
  private ReduceValues() {}

  static void apply(Port port) {
    port.all(MethodTree.class)
        .filter(method -> isReduce(port, method))
        .toList()
        .forEach(reduce -> port(port, reduce));
    for (Node call :
        port.all(MethodInvocationTree.class).filter(each -> isReduce(port, each)).toList()) {
      Node values = call.arguments().get(1);
      if (port.isOpen(values)) {
        port.edits.replace(values, "() -> %s", values);
      }
    }
  }

  private static boolean isReduce(Port port, Node node) {
    return port.survey.hooks.of(node).equals(Optional.of(Hook.REDUCE));
  }

  private static void port(Port port, Node reduce) {
    Node values = Signatures.parameters(reduce).get(1);
    Node type = Signatures.declaredType(values).orElseThrow();
    String element =
        type.tree() instanceof ParameterizedTypeTree generic
            ? Edits.code("%s", port.code.node(generic.getTypeArguments().get(0)))
            : Task.Role.REDUCER.typeNames(reduce.parent()).get(1);
    port.rewrite(type, "Iterable<%s>", element);
    List<Node> uses = port.uses(values);
    if (uses.size() == 1 && isReduce(port, uses.get(0).parent())) {
      port.claim(uses.get(0));
    } else if (uses.size() == 1 && !port.flow.repeats(uses.get(0), values)) {
      port.edits.replace(uses.get(0), "%s.iterator()", uses.get(0));
    } else if (!uses.isEmpty() && !(uses.size() == 2 && loopOver(port, values, uses, element))) {
      String name = port.names.near(reduce, "group", "iterable");
      port.signatures.rename(values, name);
      port.blocks.prepend(
          Signatures.body(reduce).orElseThrow(),
          "#Iterator<%s> %s = %s.iterator();",
          element,
          values.name(),
          name);
    }
  }

  /** Only if each round takes exactly one value, before it does anything else that could matter. */
  private static boolean loopOver(Port port, Node values, List<Node> uses, String element) {
    Optional<Node> test = Flow.callOn(uses.get(0)).filter(call -> call.name().equals("hasNext"));
    Optional<Node> next = Flow.callOn(uses.get(1)).filter(call -> call.name().equals("next"));
    if (test.isEmpty()
        || next.isEmpty()
        || !(Flow.whole(test.get()).parent().tree() instanceof WhileLoopTree tree)) {
      return false;
    }
    Node loop = port.code.node(tree);
    Node body = port.code.node(tree.getStatement());
    Node first =
        body.is(BlockTree.class) && !body.children().isEmpty() ? body.children().get(0) : body;
    if (!Blocks.statementOf(next.get()).equals(Optional.of(first))
        || port.flow.repeats(loop, values)) {
      return false;
    }
    String variable;
    if (next.get().parent() == first
        && first.is(VariableTree.class)
        && Signatures.declaredType(first).isPresent()) {
      variable =
          Edits.code(
              "%s%s %s",
              first.text().startsWith("final") ? "final " : "",
              Signatures.declaredType(first).get(),
              first.name());
      port.blocks.remove(first);
    } else {
      String name = port.names.near(loop, "value", "each");
      variable = element + " " + name;
      if (next.get().parent() == first) {
        port.blocks.remove(first);
      } else {
        port.edits.replace(next.get(), "%s", name);
      }
    }
    port.edits.splice(
        loop,
        loop.start(),
        port.code.node(tree.getCondition()).end(),
        "for (" + variable + " : " + values.name() + ")");
    return true;
  }
}
