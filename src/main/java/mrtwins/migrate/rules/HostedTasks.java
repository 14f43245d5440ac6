package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.TypeParameterTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/**
 * A mapper or reducer that must keep another superclass stays a plain class, and gets a nested
 * modern class that runs it.
 */
final class HostedTasks {
  private HostedTasks() {}

  static void apply(Port port) {
    for (Task task : port.tasks(Task.Shape.HOST)) {
      String parent = Tasks.superclassName(task.root());
      if (Tasks.superclass(task.root())
          .filter(
              type ->
                  !parent.equals(Legacy.BASE)
                      && Legacy.isClass(type)
                      && !Tasks.isAlsoAnotherComponent(task.root()))
          .isPresent()) {
        port.refuse(
            task.root(),
            "no-twin",
            task.root().name()
                + " has several roles and extends one of Hadoop's tasks. Give each role a class first.");
      }
      task.classes().stream().filter(port::includes).forEach(type -> host(port, type));
    }
  }

  private static void host(Port port, Node type) {
    SplitTasks.leaveTaskTypes(port, type);
    Stream.of(Hook.values())
        .filter(Hook::isOfTask)
        .flatMap(hook -> Hooks.methods(type, hook))
        .forEach(
            method -> {
              port.claim(method);
              if (Configurables.overridesOnlyHadoop(port, method)) {
                port.makePlain(method);
              }
            });
    if (!type.has(Modifier.ABSTRACT)) {
      for (Task.Role role : Task.Role.of(type)) {
        String name = SplitTasks.nestedName(port, type, role);
        port.later(() -> port.blocks.addMember(type, "%s", runner(port, type, role, name)));
      }
    }
  }

  private static String runner(Port port, Node type, Task.Role role, String name) {
    List<? extends TypeParameterTree> parameters = ((ClassTree) type.tree()).getTypeParameters();
    String declared =
        parameters.isEmpty()
            ? ""
            : parameters.stream()
                .map(each -> Edits.code("%s", port.code.node(each)))
                .collect(Collectors.joining(", ", "<", ">"));
    List<String> types = role.typeNames(type);
    List<String> members = new ArrayList<>();
    members.add(
        Edits.code(
            "private final %s task = new %s%s();",
            type.name() + requireNonNull(type.type()).toString().replaceFirst("^[^<]*", ""),
            type.name(),
            declared.isEmpty() ? "" : "<>"));
    String setConf =
        (role == Task.Role.MAPPER ? InputFiles.settings(port, type) : "")
            + (type.isA(Configurables.MODERN)
                ? "\n\ttask.setConf(context.getConfiguration());"
                : "");
    inherited(port, type, Hook.SETUP)
        .map(method -> ExtendedTasks.forwardingHook(port, method, Hook.SETUP, "task."))
        .or(
            () ->
                Optional.of("protected void setup(Context context) {\n}")
                    .filter(unused -> !setConf.isEmpty()))
        .ifPresent(setup -> members.add(setup.replaceFirst("\\{", "{" + setConf)));
    if (role == Task.Role.REDUCER) {
      members.add(
          Edits.code(
              "protected void reduce(%s key, Iterable<%s> values, Context context) {\n\ttask.reduce(key, values.iterator(), context);\n}",
              types.get(0), types.get(1)));
    } else if (type.isA(Legacy.MAP_RUNNABLE)) {
      members.add(
          "public void run(Context context) {\n\tsetup(context);\n\ttask.run(context, context);\n}");
    } else {
      members.add(
          Edits.code(
              "protected void map(%s key, %s value, Context context) {\n\ttask.map(key, value, context);\n}",
              types.get(0), types.get(1)));
    }
    inherited(port, type, Hook.CLEANUP)
        .ifPresent(
            method ->
                members.add(ExtendedTasks.forwardingHook(port, method, Hook.CLEANUP, "task.")));
    String body =
        members.stream()
            .map(member -> "\t" + member.replace("\n", "\n\t"))
            .collect(Collectors.joining("\n\n"));
    return Edits.code(
        "public static class %s%s extends %s {\n%s\n}",
        name, declared, role.modernType(types), body);
  }

  private static Optional<Node> inherited(Port port, Node type, Hook hook) {
    return Tasks.lineage(type)
        .flatMap(each -> Hooks.methods(each, hook))
        .filter(port::isLive)
        .findFirst();
  }
}
