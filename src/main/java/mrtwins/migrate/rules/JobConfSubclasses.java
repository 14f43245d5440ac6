package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** A subclass of JobConf becomes a subclass of Job. */
final class JobConfSubclasses {
  private JobConfSubclasses() {}

  static void apply(Port port) {
    for (Node type : port.classes(Legacy.JOB_CONF)) {
      List<Node> members = Blocks.members(type);
      if (Tasks.parent(type).isEmpty()) {
        Header.superclassOf(type).ifPresent(written -> port.rewrite(written, "#Job"));
      }
      List<Node> constructors =
          members.stream().filter(member -> member.name().equals("<init>")).toList();
      if (constructors.isEmpty()) {
        port.blocks.addMember(type, "public %s() throws #IOException {}", type.name());
      }
      constructors.forEach(constructor -> portConstructor(port, constructor));
      members.stream()
          .filter(member -> overridesHadoop(port, member))
          .forEach(
              method ->
                  port.refuse(
                      method,
                      "conf-copied",
                      "A Job keeps its settings in a Configuration of its own, so this override would never run."));
      type.all(MethodInvocationTree.class)
          .filter(
              call ->
                  call.receiver().isEmpty()
                      && !Blocks.isConstructorCall(call)
                      && isOfConfiguration(call))
          .forEach(call -> port.edits.replace(call, "getConfiguration().%s", call));
    }
  }

  private static boolean isOfConfiguration(Node call) {
    return call.element() instanceof ExecutableElement method
        && Code.owner(method).toString().equals(Legacy.CONFIGURATION)
        && !method.getModifiers().contains(Modifier.STATIC);
  }

  private static boolean overridesHadoop(Port port, Node member) {
    return member.element() instanceof ExecutableElement method
        && port.code.overridden(method).stream()
            .anyMatch(parent -> Code.owner(parent).toString().startsWith("org.apache.hadoop."));
  }

  private static void portConstructor(Port port, Node constructor) {
    if (((ExecutableElement) requireNonNull(constructor.element()))
        .getThrownTypes().stream()
            .noneMatch(
                thrown -> thrown.toString().matches("java.io.IOException|java.lang.Exception"))) {
      port.signatures.addThrown(constructor, List.of(Edits.code("#IOException")));
    }
    constructor
        .all(MethodInvocationTree.class)
        .filter(
            call ->
                call.isWritten()
                    && Blocks.isConstructorCall(call)
                    && Legacy.isMember(call.element()))
        .forEach(
            call -> {
              JobConfCreation.Recipe recipe = JobConfCreation.Recipe.of(port, call);
              recipe.step().ifPresent(step -> port.blocks.after(call.parent(), "%s;", step));
              port.claim(call);
              port.edits.replace(call, "super(%s)", recipe.base());
            });
  }
}
