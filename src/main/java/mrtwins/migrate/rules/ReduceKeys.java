package mrtwins.migrate.rules;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/** A modern reducer's key is refilled with each value, so code that relies on it gets a copy. */
final class ReduceKeys {
  private ReduceKeys() {}

  static void apply(Port port) {
    Set<SourceFile> withComparators =
        port.code
            .all(ExpressionTree.class)
            .filter(ReduceKeys::setsComparator)
            .map(Node::file)
            .collect(Collectors.toSet());
    for (Node reduce :
        port.all(MethodTree.class).filter(method -> isReduce(port, method)).toList()) {
      Node key = Signatures.parameters(reduce).get(0);
      List<Node> uses = port.uses(key);
      List<Node> reads = port.uses(Signatures.parameters(reduce).get(1));
      uses.stream()
          .filter(
              use ->
                  Flow.callOn(use)
                      .filter(call -> call.name().matches("set.*|clear|append|readFields"))
                      .isPresent())
          .filter(change -> reads.stream().anyMatch(read -> canFollow(read, change)))
          .forEach(
              change ->
                  port.refuse(
                      change,
                      "key-mutation",
                      "The key is changed while values remain, which splits the legacy group and not the modern one. Change a copy."));
      boolean saved =
          uses.stream()
              .anyMatch(
                  use ->
                      port.flow
                          .target(use)
                          .slot()
                          .filter(slot -> slot.getKind() == ElementKind.FIELD)
                          .isPresent());
      boolean outlivesAValue =
          uses.stream()
              .anyMatch(
                  use ->
                      port.flow.target(use).consumer().is(VariableTree.class)
                          || reads.stream()
                              .anyMatch(
                                  read -> canFollow(use, read) || use.parent() == read.parent()));
      if (saved || (outlivesAValue && mayDifferInGroup(port, reduce, key, withComparators))) {
        String name = port.names.near(reduce, "groupKey");
        port.signatures.rename(key, name);
        port.blocks.prepend(
            Signatures.body(reduce).orElseThrow(),
            "// Copied, since Hadoop refills its key with each value.\n%s %s = %s;",
            Signatures.declaredType(key).orElseThrow(),
            key.name(),
            Copies.of(port, key, name));
      }
    }
  }

  private static boolean isReduce(Port port, Node method) {
    return Signatures.body(method).isPresent()
        && port.survey.tasks.of(method.parent()).isPresent()
        && Hooks.methods(method.parent(), Hook.REDUCE).anyMatch(method::equals);
  }

  private static boolean canFollow(Node later, Node earlier) {
    return later.start() > earlier.start()
        || later.ancestors().anyMatch(around -> Blocks.isLoop(around) && around.contains(earlier));
  }

  private static boolean mayDifferInGroup(
      Port port, Node reduce, Node key, Set<SourceFile> withComparators) {
    boolean comparedWhole =
        port.code
            .classOf(key.type())
            .filter(
                type -> !type.toString().matches("(org\\.apache\\.hadoop\\.io|java\\.lang)\\..*"))
            .isEmpty();
    return !comparedWhole || hasComparator(port, reduce.parent(), withComparators);
  }

  /** Whether a file that names the reducer, or a subclass, sets one or uses a helper that does. */
  private static boolean hasComparator(Port port, Node reducer, Set<SourceFile> setting) {
    if (setting.isEmpty()) {
      return false;
    }
    List<Node> heirs =
        port.survey.tasks.of(reducer).orElseThrow().classes().stream()
            .filter(type -> Tasks.lineage(type).anyMatch(reducer::equals))
            .toList();
    Set<SourceFile> naming =
        heirs.stream()
            .flatMap(
                type -> Stream.concat(Stream.of(type), port.code.uses(type.element()).stream()))
            .map(Node::file)
            .collect(Collectors.toSet());
    return port.code.files.stream()
        .anyMatch(
            root -> {
              Set<SourceFile> near = new HashSet<>(Set.of(root.file()));
              if (naming.contains(root.file()) || setting.contains(root.file())) {
                near.addAll(port.survey.usedBy(root));
              }
              return !Collections.disjoint(near, naming) && !Collections.disjoint(near, setting);
            });
  }

  private static boolean setsComparator(Node node) {
    return (node.is(MethodInvocationTree.class) && Comparators.SETTERS.contains(node.name()))
        || (node.is(LiteralTree.class)
            && node.text().matches("\"mapred.*(comparator\\.class|groupfn\\.class)\""));
  }
}
