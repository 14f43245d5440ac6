package mrtwins.migrate.rules;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/**
 * Moves the mapper and the reducer out of a class that is both, or is also the driver, into nested
 * classes. Each takes the members that it uses.
 */
final class SplitTasks {
  private SplitTasks() {}

  static void apply(Port port) {
    for (Task task : port.tasks(Task.Shape.SPLIT)) {
      Node type = task.root();
      leaveTaskTypes(port, type);
      Set<Node> moved = new HashSet<>();
      for (Task.Role role : task.roles()) {
        List<Node> members = Tasks.membersFor(type, role).stream().filter(port::isLive).toList();
        moved.addAll(members);
        port.blocks.addMember(type, "%s", nestedClass(port, type, role, members));
      }
      List<Node> staying =
          Tasks.reached(type, member -> !moved.contains(member) || isUsedOutside(port, member));
      moved.stream()
          .filter(member -> !staying.contains(member))
          .forEach(
              member ->
                  port.blocks.remove(
                      member, Blocks.startWithComments(member), Blocks.endWithComments(member)));
    }
  }

  static void leaveTaskTypes(Port port, Node type) {
    ExtendedTasks.dropTaskInterfaces(port, type);
    if (Tasks.superclassName(type).equals(Legacy.BASE)) {
      port.dropSupertype(Header.superclassOf(type).orElseThrow());
    }
  }

  private static boolean isUsedOutside(Port port, Node member) {
    return port.code.uses(member.element()).stream()
        .anyMatch(use -> !member.parent().contains(use));
  }

  private static String nestedClass(Port port, Node type, Task.Role role, List<Node> members) {
    boolean needsConf =
        members.stream()
            .flatMap(Node::all)
            .anyMatch(
                node ->
                    node.calls(Tasks.CONFIGURED, "getConf", "setConf")
                        && node.receiver()
                            .map(each -> each.text().matches("this|super"))
                            .orElse(true));
    StringBuilder body = new StringBuilder();
    boolean afterField = false;
    for (Node member : members) {
      boolean field = member.is(VariableTree.class);
      body.append(body.isEmpty() || (field && afterField) ? "\n\t" : "\n\n\t")
          .append(
              Edits.quoteIndented(
                  Blocks.startWithComments(member), Blocks.endWithComments(member)));
      afterField = field;
    }
    String name = Configurables.fieldName(port, type);
    String opening =
        needsConf
            ? Edits.code(" implements #Configurable {\n\tprivate #Configuration %s;", name)
            : " {";
    String accessors =
        needsConf
            ? ("\n\n" + Configurables.accessors(name, ""))
                .replace("\n", "\n\t")
                .replace("\n\t\n", "\n\n")
            : "";
    return Edits.code(
        "public static class %s extends %s%s%s%s\n}",
        nestedName(port, type, role),
        role.modernType(role.typeNames(type)),
        opening,
        body,
        accessors);
  }

  /** Also points the jobs that name the class in this role at the nested class. */
  static String nestedName(Port port, Node type, Task.Role role) {
    String name = port.names.within(type, Set.of(), type.name() + role.className);
    Stream.concat(port.uses(type).stream().map(Node::parent), type.all(MethodInvocationTree.class))
        .filter(node -> port.isLive(node) && namesClass(node, type) && isInRole(port, node, role))
        .toList()
        .forEach(
            node -> {
              Optional<Node> qualifier =
                  node.receiver().filter(unused -> node.isName() && !type.contains(node));
              port.rewrite(
                  node,
                  "%s%s.class",
                  qualifier.map(each -> Edits.code("%s.", each)).orElse(""),
                  name);
            });
    return name;
  }

  private static boolean namesClass(Node node, Node type) {
    if (node.is(MemberSelectTree.class) && node.name().equals("class")) {
      return Objects.equals(node.receiver().orElseThrow().element(), type.element());
    }
    return node.is(MethodInvocationTree.class)
        && node.text().matches("(this\\.)?getClass\\(\\)")
        && node.enclosing(ClassTree.class).equals(Optional.of(type));
  }

  private static boolean isInRole(Port port, Node classLiteral, Task.Role role) {
    Flow.Target target = port.flow.target(classLiteral);
    Predicate<String> isRole =
        name ->
            name.equals(role.hook.owner)
                || (role == Task.Role.MAPPER && name.equals(Legacy.MAP_RUNNABLE));
    return Legacy.mentions(target.type(), isRole)
        || (target.consumer().calls(Legacy.CONFIGURATION, "setClass")
            && Legacy.mentions(target.consumer().arguments().get(2).type(), isRole));
  }
}
