package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * Removes the empty configure and close methods, and calls of them, that only an interface asked
 * for.
 */
final class IdleHooks {
  private IdleHooks() {}

  static void apply(Port port) {
    Stream.of(Legacy.BASE, Legacy.name("InputFormat"))
        .flatMap(owner -> port.calls(owner, "configure", "close").stream())
        .filter(call -> Legacy.isMember(call.element()) && !isOfConfigurable(port, call))
        .forEach(call -> removeOrForward(port, call));
    port.all(MethodTree.class)
        .filter(method -> isIdle(port, method))
        .toList()
        .forEach(port::remove);
  }

  /** Whether the modern twin of the method's class takes its settings by setConf. */
  static boolean isOfConfigurable(Port port, Node call) {
    return TwinMembers.modernOwner(port, call)
        .filter(twin -> port.code.isA(twin.asType(), Configurables.MODERN))
        .isPresent();
  }

  /** Of the library's tasks only RegexMapper sets anything up. */
  private static void removeOrForward(Port port, Node call) {
    if (Code.owner(requireNonNull(call.element())).toString().equals(Legacy.name("lib.RegexMapper"))
        && port.hookAround(call).isPresent()) {
      port.rewrite(call, "super.setup(%s)", port.contextOf(port.hookAround(call).get()));
    } else {
      port.removeCall(call);
    }
  }

  private static boolean isIdle(Port port, Node node) {
    if (!(node.element() instanceof ExecutableElement method)
        || !node.name().matches("configure|close")) {
      return false;
    }
    List<ExecutableElement> overridden = port.code.overridden(method);
    boolean demandedByHadoop =
        node.name().equals("close")
            ? port.survey.hooks.of(node).equals(Optional.of(Hook.CLEANUP))
            : !overridden.isEmpty()
                && overridden.stream().allMatch(Legacy::isMember)
                && !isOverridden(port, node);
    return demandedByHadoop
        && overridden.stream().allMatch(parent -> port.code.declaration(parent).isEmpty())
        && port.code.uses(method).isEmpty()
        && Blocks.startWithComments(node) == node.start()
        && Signatures.body(node).filter(body -> body.text().matches("\\{\\s*}")).isPresent();
  }

  private static boolean isOverridden(Port port, Node method) {
    return port.all(MethodTree.class)
        .filter(other -> other.name().equals(method.name()))
        .anyMatch(
            other ->
                port.code
                    .overridden((ExecutableElement) requireNonNull(other.element()))
                    .contains(method.element()));
  }
}
