package mrtwins.migrate.rules;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ParameterizedTypeTree;
import java.util.List;
import java.util.Optional;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/**
 * Makes the top class of a mapper or reducer extend the modern one, with the types passed up to it.
 */
final class ExtendedTasks {
  private static final List<String> PARAMETERS = List.of("KEYIN", "VALUEIN", "KEYOUT", "VALUEOUT");

  private ExtendedTasks() {}

  static void apply(Port port) {
    port.all(IdentifierTree.class)
        .filter(
            name ->
                name.name().equals("Context")
                    && name.ancestors()
                        .anyMatch(around -> port.survey.tasks.of(around).isPresent()))
        .forEach(
            name ->
                port.edits.replace(
                    name,
                    "%s",
                    String.valueOf(name.element()))); // The inherited one would hide it.
    for (Task task : port.tasks(Task.Shape.EXTEND)) {
      if (!task.root().isA(Legacy.MAP_RUNNABLE)) {
        task.classes().forEach(type -> extend(port, type, task.roles().get(0)));
        for (Hook hook : List.of(Hook.SETUP, Hook.CLEANUP)) {
          if (port.survey.hooks.keepsItsName(task, hook)) {
            Hooks.methods(task, hook).forEach(method -> keep(port, method, hook));
          }
        }
      }
    }
  }

  private static void extend(Port port, Node type, Task.Role role) {
    if (type.name().isEmpty()) {
      return; // An anonymous class has no header.
    }
    boolean hasRole = !Task.Role.of(type).isEmpty();
    List<String> types = hasRole ? role.typeNames(type) : PARAMETERS;
    Header header = port.header(type);
    if (!hasRole) {
      header.addTypeParameters(String.join(", ", PARAMETERS));
    }
    dropTaskInterfaces(port, type);
    Optional<Node> parent = Tasks.parent(type);
    Optional<Node> written = Header.superclassOf(type);
    String library = Tasks.superclassName(type);
    if (parent.isPresent() && Task.Role.of(parent.get()).isEmpty()) {
      header.extend(withMoreArguments(written.orElseThrow(), types));
    } else if (parent.isEmpty()
        && Legacy.twinOf(library).isEmpty()
        && !library.endsWith(".TokenCountMapper")) {
      written.ifPresent(port::drop);
      header.extend(role.modernType(types));
      if (library.equals(Tasks.CONFIGURED)) {
        Configurables.replaceConfigured(port, type);
      }
    }
  }

  static void dropTaskInterfaces(Port port, Node type) {
    Header.interfacesOf(type).stream()
        .filter(
            written ->
                Legacy.isClass(port.code.classOf(written.type()).orElse(null))
                    && written.isA(Legacy.CONFIGURABLE)
                    && !written.isA(Legacy.name("Partitioner")))
        .forEach(port::dropSupertype);
  }

  private static String withMoreArguments(Node written, List<String> types) {
    String added = String.join(", ", types) + ">";
    return written.is(ParameterizedTypeTree.class)
        ? Edits.quote(written.start(), written.end() - 1) + ", " + added
        : Edits.code("%s<%s", written, added);
  }

  /** The highest declarations get a hook that calls them. */
  private static void keep(Port port, Node method, Hook hook) {
    Node type = method.parent();
    if (Configurables.overridesOnlyHadoop(port, method)
        && Header.interfacesOf(type).stream()
            .noneMatch(
                written ->
                    port.isOpen(written)
                        && hook == Hook.CLEANUP
                        && written.isA("java.lang.AutoCloseable"))) {
      port.makePlain(method);
    }
    port.claim(method);
    if (Tasks.lineage(type)
        .skip(1)
        .flatMap(parent -> Hooks.methods(parent, hook))
        .findAny()
        .isEmpty()) {
      port.later(() -> port.blocks.addMember(type, "%s", forwardingHook(port, method, hook, "")));
    }
  }

  /** A modern setup or cleanup that calls the legacy method on {@code receiver}. */
  static String forwardingHook(Port port, Node method, Hook hook, String receiver) {
    String argument =
        hook == Hook.SETUP ? Configurables.argumentFor(port, method, "context", Form.MAP_TASK) : "";
    return Edits.code(
        "protected void %s(Context context) {\n\t%s%s(%s);\n}",
        hook.modernName, receiver, hook.legacyName, argument);
  }
}
