package mrtwins.migrate.rules;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** A call of a method that is now a modern hook passes a context in place of what that replaces. */
final class HookCalls {
  private HookCalls() {}

  static void apply(Port port) {
    for (Node call : port.open(MethodInvocationTree.class).toList()) {
      port.survey
          .hooks
          .of(call)
          .filter(unused -> port.isOpen(call))
          .ifPresent(hook -> port(port, call, hook));
    }
  }

  private static void port(Port port, Node call, Hook hook) {
    List<Node> arguments = call.arguments();
    if (hook.isOfTask()
        && Legacy.isMember(call.element())
        && call.receiver().filter(receiver -> !receiver.text().equals("super")).isPresent()) {
      port.refuse(
          call,
          "no-twin",
          "The modern "
              + hook.modernName
              + " is protected, so only its own class can be called this way.");
      return;
    }
    int source = hook.roles.contains("c") ? hook.roles.indexOf('c') : hook.roles.indexOf('x');
    Optional<String> context =
        source < 0 || hook == Hook.RUN
            ? port.hookAround(call).map(port::contextOf)
            : Optional.of(
                hook.roles.contains("c")
                    ? port.forms.as(arguments.get(source), hook.form)
                    : Edits.code("%s", arguments.get(source)));
    if (context.isEmpty()) {
      port.refuse(
          call,
          "no-twin",
          "The modern " + hook.modernName + " needs a context, and there is none here.");
      return;
    }
    port.claim(call);
    if (source >= 0) {
      port.forms.allowCopy(arguments.get(source));
    }
    if (!hook.legacyName.equals(hook.modernName)) {
      port.signatures.rename(call, hook.modernName);
    }
    List<Node> replaced = hook.replaced(arguments);
    replaced.stream()
        .filter(argument -> !context.get().contains(Edits.code("%s", argument)))
        .forEach(port::drop);
    port.signatures.replaceItems(call, arguments, replaced, context.get());
  }
}
