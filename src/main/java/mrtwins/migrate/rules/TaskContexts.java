package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/**
 * Collectors and reporters that are kept or passed on become the task's context. Where code also
 * implements OutputCollector for ends of its own, that use keeps an interface: PairSink.
 */
final class TaskContexts {
  private final Port port;
  private final Map<Element, Set<Element>> feeds = new HashMap<>();
  private final Set<Element> sinks = new HashSet<>();
  private final Set<Element> needSplit = new HashSet<>();
  private final Set<Element> fedByStrangers = new HashSet<>();

  private TaskContexts(Port port) {
    this.port = port;
  }

  static void apply(Port port) {
    new TaskContexts(port).apply();
  }

  private void apply() {
    List<Node> values =
        port.all(ExpressionTree.class)
            .filter(node -> Flow.isValue(node) && isOfTask(node.type()) && !Flow.isAssigned(node))
            .toList();
    values.forEach(this::trace);
    spread(sinks);
    spread(fedByStrangers);
    while (feeds.entrySet().stream()
        .filter(feed -> !Collections.disjoint(feed.getValue(), needSplit))
        .anyMatch(feed -> needSplit.add(feed.getKey()))) {
      // Each round reaches one slot further back.
    }
    port.all(MethodTree.class).toList().forEach(this::mergeParameters);
    Stream.concat(port.all(VariableTree.class), port.all(MethodTree.class))
        .toList()
        .forEach(this::retype);
    values.stream().filter(port::isLive).forEach(this::convert);
    port.calls(Legacy.COLLECTOR, "collect").forEach(this::portCollect);
    port.all(MemberReferenceTree.class)
        .filter(reference -> Legacy.isMember(reference.element()))
        .toList()
        .forEach(this::portReference);
    port.classes(Legacy.COLLECTOR).forEach(this::implementSink);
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

  private boolean isSink(Node node) {
    return (isOwnCollector(node.bare()) && node.is(ExpressionTree.class))
        || port.flow.slotOf(node.bare()).filter(sinks::contains).isPresent();
  }

  private boolean isInTask(Node node) {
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

  /** A helper that took both a collector and a reporter needs one context. */
  private void mergeParameters(Node method) {
    List<Node> parameters = Signatures.parameters(method);
    List<Node> collectors =
        parameters.stream()
            .filter(each -> Legacy.isExactly(each.type(), Legacy.COLLECTOR))
            .toList();
    List<Node> reporters =
        parameters.stream().filter(each -> Legacy.isExactly(each.type(), Legacy.REPORTER)).toList();
    if (port.survey.hooks.of(method).isPresent()) {
      collectors.stream()
          .filter(this::isSink)
          .forEach(
              each ->
                  port.refuse(
                      each,
                      "no-twin",
                      "Other code calls "
                          + method.name()
                          + " with a collector of its own, as a unit test does. A modern task takes only a Context."));
      return;
    }
    boolean hosted =
        port.survey.tasks.of(method.parent()).isPresent()
            && Stream.of(Hook.MAP, Hook.REDUCE, Hook.RUN)
                .anyMatch(hook -> Hooks.methods(method.parent(), hook).anyMatch(method::equals));
    if (collectors.size() == 1 && reporters.size() == 1 && (hosted || !isSink(collectors.get(0)))) {
      Node reporter = reporters.get(0);
      String name = renameToContext(collectors.get(0));
      port.uses(reporter).forEach(use -> port.edits.replace(use, "%s", name));
      port.flow
          .slotOf(reporter)
          .filter(needSplit::contains)
          .flatMap(unused -> port.flow.slotOf(collectors.get(0)))
          .ifPresent(needSplit::add);
      dropParameter(method, parameters.indexOf(reporter));
    } else if (collectors.size() + reporters.size() == 1) {
      Stream.concat(collectors.stream(), reporters.stream())
          .filter(each -> !isSink(each))
          .forEach(this::renameToContext);
    }
  }

  private String renameToContext(Node parameter) {
    if (JobConfs.isDocumented(parameter)) {
      return parameter.name();
    }
    String name = port.contextOf(parameter.parent());
    port.signatures.rename(parameter, name);
    port.uses(parameter).forEach(use -> port.edits.replace(use, "%s", name));
    return name;
  }

  private void dropParameter(Node method, int index) {
    Stream<List<Node>> arguments =
        port.uses(method).stream()
            .map(use -> (use.is(NewClassTree.class) ? use : use.parent()).arguments());
    Stream.concat(Stream.of(Signatures.parameters(method)), arguments)
        .filter(items -> items.size() > index)
        .forEach(
            items -> {
              port.signatures.removeItems(items, items.get(index)::equals);
              port.drop(items.get(index));
            });
  }

  private void retype(Node declaration) {
    Optional<Node> written = Signatures.declaredType(declaration).filter(port::isOpen);
    Optional<Element> slot = port.flow.slotOf(declaration);
    if (written.isEmpty()
        || slot.isEmpty()
        || !(Legacy.isExactly(written.get().type(), Legacy.COLLECTOR)
            || Legacy.isExactly(written.get().type(), Legacy.REPORTER))) {
      return;
    }
    Node type = written.get();
    String pair =
        type.is(ParameterizedTypeTree.class)
            ? Edits.code("%s, %s", type.children().get(1), type.children().get(2))
            : "";
    String general = needSplit.contains(slot.get()) ? "#MapContext" : "#TaskInputOutputContext";
    if (sinks.contains(slot.get())) {
      port.rewrite(
          type, pair.isEmpty() ? "%s" : "%s<%s>", port.support.need("PairSink", type), pair);
    } else if (fitsOwnContext(declaration, type) && !fedByStrangers.contains(slot.get())) {
      port.rewrite(type, "Context");
    } else if (type.isA(Legacy.REPORTER)) {
      port.rewrite(
          type, "%s", (needSplit.contains(slot.get()) ? Form.MAP_TASK : Form.ATTEMPT).type());
    } else {
      port.rewrite(type, pair.isEmpty() ? general : general + "<?, ?, %s>", pair);
    }
  }

  private boolean fitsOwnContext(Node declaration, Node type) {
    Optional<Node> task =
        declaration
            .ancestors()
            .filter(around -> port.survey.tasks.of(around).isPresent())
            .findFirst();
    List<Task.Role> roles = task.map(Task.Role::of).orElse(List.of());
    if (roles.size() != 1 || !isInTask(type) || declaration.has(Modifier.STATIC)) {
      return false;
    }
    List<? extends TypeMirror> own = roles.get(0).types(task.orElseThrow());
    List<? extends TypeMirror> pair =
        ((DeclaredType) requireNonNull(type.type())).getTypeArguments();
    return type.isA(Legacy.REPORTER)
        || (!own.isEmpty()
            && pair.toString()
                .equals(
                    own.subList(2, 4).stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(","))));
  }

  private void convert(Node value) {
    if (value.element() instanceof VariableElement field && Legacy.isMember(field)) {
      port.rewrite(
          value, "new #TaskAttemptContextImpl(new #Configuration(), new #TaskAttemptID())");
      if (value.parent().is(BinaryTree.class)) {
        port.refuse(
            value, "combiner-null-reporter", "A modern task has no Reporter.NULL to test for.");
      }
    } else if (!isSink(value)
        && port.flow.target(value).slot().filter(sinks::contains).isPresent()) {
      String pair = port.names.near(value, "k") + ", " + port.names.near(value, "v");
      port.edits.replace(value, "(%s) -> %s.write(%s)", pair, value, pair);
    }
  }

  private void portCollect(Node call) {
    port.claim(call);
    if (call.receiver().filter(receiver -> !isSink(receiver)).isPresent()) {
      port.signatures.rename(call, "write");
    }
  }

  /** As a lambda, which may catch what the modern method throws besides. */
  private void portReference(Node reference) {
    Node receiver = reference.children().get(0);
    String first = port.names.near(reference, "key", "k");
    String second = port.names.near(reference, "value", "v");
    if (reference.text().endsWith("collect") && !isSink(receiver)) {
      port.rewrite(reference, "(%s, %s) -> %s.write(%1$s, %2$s)", first, second, receiver);
    } else if (reference.text().endsWith("incrCounter")) {
      port.rewrite(
          reference, "(%s, %s) -> %s.getCounter(%1$s).increment(%2$s)", first, second, receiver);
    } else {
      port.claim(reference);
    }
  }

  private void implementSink(Node type) {
    List<Node> written =
        type.parent().is(NewClassTree.class)
            ? List.of(port.code.node(((NewClassTree) type.parent().tree()).getIdentifier()))
            : Header.interfacesOf(type);
    written.stream()
        .filter(each -> Legacy.isExactly(each.type(), Legacy.COLLECTOR))
        .map(each -> each.is(ParameterizedTypeTree.class) ? each.children().get(0) : each)
        .forEach(name -> port.rewrite(name, "%s", port.support.need("PairSink", type)));
    if (type.parent().is(NewClassTree.class)) {
      port.claim(type.parent());
    }
    Blocks.members(type).stream()
        .filter(member -> member.name().equals("collect"))
        .forEach(port::claim);
  }
}
