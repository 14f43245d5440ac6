package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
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
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.source.Node;

/**
 * Collectors and reporters that are kept or passed on become the task's context. Where code also
 * implements OutputCollector for ends of its own, that use keeps an interface: PairSink.
 */
final class TaskContexts {
  private final Port port;
  private final ContextFlow flow;

  private TaskContexts(Port port) {
    this.port = port;
    this.flow = new ContextFlow(port);
  }

  static void apply(Port port) {
    new TaskContexts(port).apply();
  }

  private void apply() {
    port.all(MethodTree.class).toList().forEach(this::mergeParameters);
    Stream.concat(port.all(VariableTree.class), port.all(MethodTree.class))
        .toList()
        .forEach(this::retype);
    flow.values.stream().filter(port::isLive).forEach(this::convert);
    port.calls(Legacy.COLLECTOR, "collect").forEach(this::portCollect);
    port.all(MemberReferenceTree.class)
        .filter(reference -> Legacy.isMember(reference.element()))
        .toList()
        .forEach(this::portReference);
    port.classes(Legacy.COLLECTOR).forEach(this::implementSink);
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
          .filter(flow::isSink)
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
    if (collectors.size() == 1
        && reporters.size() == 1
        && (hosted || !(flow.isSink(collectors.get(0)) || flow.mayBeNull(collectors.get(0))))) {
      Node reporter = reporters.get(0);
      String name = renameToContext(collectors.get(0));
      port.uses(reporter).forEach(use -> port.edits.replace(use, "%s", name));
      port.flow
          .slotOf(reporter)
          .filter(flow.needSplit::contains)
          .flatMap(unused -> port.flow.slotOf(collectors.get(0)))
          .ifPresent(flow.needSplit::add);
      dropParameter(method, parameters.indexOf(reporter));
    } else if (collectors.size() + reporters.size() == 1) {
      Stream.concat(collectors.stream(), reporters.stream())
          .filter(each -> !flow.isSink(each))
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
    String general =
        flow.needSplit.contains(slot.get()) ? "#MapContext" : "#TaskInputOutputContext";
    if (flow.sinks.contains(slot.get())) {
      port.rewrite(
          type, pair.isEmpty() ? "%s" : "%s<%s>", port.support.need("PairSink", type), pair);
    } else if (fitsOwnContext(declaration, type) && !flow.fedByStrangers.contains(slot.get())) {
      port.rewrite(type, "Context");
    } else if (type.isA(Legacy.REPORTER)) {
      port.rewrite(
          type, "%s", (flow.needSplit.contains(slot.get()) ? Form.MAP_TASK : Form.ATTEMPT).type());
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
    if (roles.size() != 1 || !flow.isInTask(type) || declaration.has(Modifier.STATIC)) {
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
    } else if (!flow.isSink(value)
        && port.flow.target(value).slot().filter(flow.sinks::contains).isPresent()) {
      String pair = port.names.near(value, "k") + ", " + port.names.near(value, "v");
      port.edits.replace(value, "(%s) -> %s.write(%s)", pair, value, pair);
    }
  }

  private void portCollect(Node call) {
    port.claim(call);
    if (call.receiver().filter(receiver -> !flow.isSink(receiver)).isPresent()) {
      port.signatures.rename(call, "write");
    }
  }

  /** As a lambda, which may catch what the modern method throws besides. */
  private void portReference(Node reference) {
    Node receiver = reference.children().get(0);
    String first = port.names.near(reference, "key", "k");
    String second = port.names.near(reference, "value", "v");
    if (reference.text().endsWith("collect") && !flow.isSink(receiver)) {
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
