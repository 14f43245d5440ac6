package mrtwins.migrate.rules;

import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** A hook's parameters give way to a context, and what the body still needs comes from that. */
final class HookSignatures {
  private HookSignatures() {}

  static void apply(Port port) {
    for (Node method : port.all(MethodTree.class).toList()) {
      port.survey.hooks.of(method).ifPresent(hook -> port(port, method, hook));
    }
  }

  private static void port(Port port, Node method, Hook hook) {
    List<Node> parameters = Signatures.parameters(method);
    String context = port.contextOf(method);
    if (!hook.legacyName.equals(hook.modernName)) {
      port.signatures.rename(method, hook.modernName);
    }
    port.signatures.replaceItems(
        method, parameters, hook.replaced(parameters), hook.contextType() + " " + context);
    for (int i = 0; i < parameters.size(); i++) {
      Node parameter = parameters.get(i);
      List<Node> uses = port.uses(parameter);
      String conf = context + ".getConfiguration()";
      switch (hook.roles.charAt(i)) {
        case 'x' -> uses.forEach(use -> port.edits.replace(use, "%s", context));
        case 'c' ->
            supply(
                port,
                parameter,
                uses.stream().filter(port::isOpen).toList(),
                Edits.code("#Configuration"),
                conf);
        case 'f' ->
            supply(
                port,
                parameter,
                uses,
                Edits.code("#FileSystem"),
                hook == Hook.SPLITABLE
                    ? parameters.get(1).name() + ".getFileSystem(" + conf + ")"
                    : Edits.code("#FileSystem.get(%s)", conf));
        case 'n' ->
            supply(
                port,
                parameter,
                uses,
                "String",
                Edits.code("#FileOutputFormat.getUniqueFile(%s, \"part\", \"\")", context));
        case 's' ->
            supply(
                port,
                parameter,
                uses,
                "int",
                Edits.code("%s.getInt(#MRJobConfig.NUM_MAPS, 1)", conf));
        default -> {}
      }
    }
    hook.replaced(parameters).forEach(port::drop);
  }

  private static void supply(
      Port port, Node parameter, List<Node> uses, String type, String value) {
    if (uses.size() == 1
        && !Flow.isAssigned(uses.get(0))
        && value.endsWith(".getConfiguration()")) {
      port.edits.replace(uses.get(0), "%s", value);
    } else if (!uses.isEmpty()) {
      Node body = Signatures.body(parameter.parent()).orElseThrow();
      Optional<Node> chained =
          body.children().stream()
              .limit(1)
              .filter(first -> first.children().stream().anyMatch(Blocks::isConstructorCall))
              .findFirst();
      chained.ifPresentOrElse(
          first -> {
            uses.stream()
                .filter(first::contains)
                .forEach(use -> port.edits.replace(use, "%s", value));
            port.blocks.after(first, "%s %s = %s;", type, parameter.name(), value);
          },
          () -> port.blocks.prependFirst(body, "%s %s = %s;", type, parameter.name(), value));
    }
  }
}
