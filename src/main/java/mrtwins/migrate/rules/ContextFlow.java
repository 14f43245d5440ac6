package mrtwins.migrate.rules;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** Where collectors and reporters go, and what is asked of them there. */
final class ContextFlow {
  final List<Node> values;

  /** The slots that a collector of the user's own may reach. */
  final Set<Element> sinks = new HashSet<>();

  final Set<Element> needSplit = new HashSet<>();

  /** The slots that get values from outside their own task's class. */
  final Set<Element> fedByStrangers = new HashSet<>();

  private final Port port;
  private final Map<Element, Set<Element>> feeds = new HashMap<>();
  private final Set<Element> givenNull = new HashSet<>();

  ContextFlow(Port port) {
    this.port = port;
    this.values =
        port.all(ExpressionTree.class)
            .filter(node -> Flow.isValue(node) && isOfTask(node.type()) && !Flow.isAssigned(node))
            .toList();
    values.forEach(this::trace);
    port.all(LiteralTree.class)
        .filter(
            literal ->
                literal.tree().getKind() == Tree.Kind.NULL_LITERAL
                    && literal.parent().arguments().contains(literal))
        .forEach(literal -> port.flow.target(literal).slot().ifPresent(givenNull::add));
    List.of(sinks, fedByStrangers, givenNull).forEach(this::spread);
    for (int before = 0; before < needSplit.size(); ) {
      before = needSplit.size();
      feeds.entrySet().stream()
          .filter(feed -> !Collections.disjoint(feed.getValue(), needSplit))
          .forEach(feed -> needSplit.add(feed.getKey()));
    }
  }

  boolean mayBeNull(Node parameter) {
    return port.flow.slotOf(parameter).filter(givenNull::contains).isPresent();
  }

  private boolean isOfTask(@Nullable TypeMirror type) {
    return port.code.isA(type, Legacy.COLLECTOR) || port.code.isA(type, Legacy.REPORTER);
  }

  private void trace(Node value) {
    Optional<Element> from = port.flow.slotOf(value);
    if (Flow.callOn(value).filter(call -> call.name().equals("getInputSplit")).isPresent()) {
      from.ifPresent(needSplit::add);
    }
    Flow.Target target = port.flow.target(value);
    target
        .slot()
        .filter(unused -> isOfTask(target.type()))
        .ifPresent(
            to -> {
              from.ifPresent(
                  slot -> feeds.computeIfAbsent(slot, unused -> new HashSet<>()).add(to));
              if (isOwnCollector(value)) {
                sinks.add(to);
              }
              if (from.isEmpty()
                  || !isInTask(value)
                  || !taskAround(value)
                      .equals(port.code.declaration(to).flatMap(this::taskAround))) {
                fedByStrangers.add(to);
              }
            });
  }

  private boolean isOwnCollector(Node value) {
    return value.isA(Legacy.COLLECTOR)
        && (!Legacy.isExactly(value.type(), Legacy.COLLECTOR)
            || value.is(LambdaExpressionTree.class)
            || value.is(MemberReferenceTree.class)
            || value.calls(NamedOutputs.CLASS, "getCollector"));
  }

  private void spread(Set<Element> slots) {
    for (Deque<Element> pending = new ArrayDeque<>(slots); !pending.isEmpty(); ) {
      feeds.getOrDefault(pending.pop(), Set.of()).stream().filter(slots::add).forEach(pending::add);
    }
  }

  boolean isSink(Node node) {
    return (isOwnCollector(node.bare()) && node.is(ExpressionTree.class))
        || port.flow.slotOf(node.bare()).filter(sinks::contains).isPresent();
  }

  boolean isInTask(Node node) {
    return node.ancestors()
            .takeWhile(around -> port.survey.tasks.of(around).isEmpty())
            .noneMatch(
                around ->
                    (around.is(MethodTree.class) || around.is(ClassTree.class))
                        && around.has(Modifier.STATIC))
        && taskAround(node).isPresent();
  }

  private Optional<Task> taskAround(Node node) {
    return node.ancestors()
        .flatMap(around -> port.survey.tasks.of(around).stream())
        .findFirst()
        .filter(task -> task.shape() != Task.Shape.HOST);
  }
}
