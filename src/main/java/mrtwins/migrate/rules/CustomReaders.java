package mrtwins.migrate.rules;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * A reader filled its caller's key and value; now it owns them. It is still ready once constructed.
 */
final class CustomReaders {
  private CustomReaders() {}

  static void apply(Port port) {
    for (Node type : port.classes(Legacy.READER)) {
      List<Node> methods =
          Blocks.members(type).stream().filter(member -> isOfInterface(port, member)).toList();
      Optional<Node> next =
          methods.stream()
              .filter(method -> method.name().equals("next") && Signatures.body(method).isPresent())
              .findFirst();
      next.ifPresent(method -> portNext(port, type, method, methods));
      for (Node method : methods) {
        if (method.name().equals("getPos") && isUnused(port, method)) {
          port.drop(method);
          port.blocks.remove(
              method, Blocks.startWithComments(method), Blocks.endWithComments(method));
        } else if (method.name().matches("getPos|createKey|createValue") && port.isLive(method)) {
          port.makePlain(method);
        }
      }
      if (Components.isFirstToImplement(port, type, Legacy.READER)) {
        addIdleInitialize(port, type);
      }
    }
  }

  static void addIdleInitialize(Port port, Node type) {
    port.blocks.addMember(
        type,
        "public void initialize(#InputSplit split, #TaskAttemptContext context) {\n\t// Ready once constructed.\n}");
  }

  private static boolean isOfInterface(Port port, Node member) {
    return member.element() instanceof ExecutableElement method
        && port.code.overridden(method).stream()
            .anyMatch(parent -> Code.owner(parent).toString().equals(Legacy.READER));
  }

  private static boolean isUnused(Port port, Node method) {
    return port.code.uses(method.element()).stream()
        .allMatch(
            use ->
                use.enclosing(MethodTree.class)
                    .filter(user -> user.name().equals(method.name()))
                    .isPresent());
  }

  private static void portNext(Port port, Node type, Node next, List<Node> methods) {
    List<Node> parameters = Signatures.parameters(next);
    port.claim(next);
    port.signatures.rename(next, "nextKeyValue");
    port.signatures.removeItems(parameters, parameter -> true);
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      String part = i == 0 ? "Key" : "Value";
      Node parameter = parameters.get(i);
      Optional<Node> factory =
          methods.stream().filter(method -> method.name().equals("create" + part)).findFirst();
      String field = fieldFor(port, type, parameter, part);
      String typeName = Edits.code("%s", Signatures.declaredType(parameter).orElseThrow());
      fields.add(
          Edits.code(
              "private %s %s%s;",
              typeName, field, initializer(port, next, parameter, field, part, factory)));
      port.blocks.addMember(
          type, "public %s getCurrent%s() {\n\treturn %s;\n}", typeName, part, field);
    }
    port.blocks.addField(type, "%s", String.join("\n", fields));
  }

  private static String fieldFor(Port port, Node type, Node parameter, String part) {
    List<Node> uses = port.uses(parameter);
    if (uses.stream().anyMatch(Flow::isAssigned)) {
      port.refuse(
          parameter,
          "record-ownership",
          "next assigns to " + parameter.name() + ", which its caller never saw. Fill it instead.");
    }
    boolean clashes =
        type.all()
            .filter(
                node ->
                    node.name().equals(parameter.name())
                        && (node.is(IdentifierTree.class) || node.is(VariableTree.class))
                        && node.element() instanceof VariableElement)
            .anyMatch(
                node ->
                    port.code
                        .declaration(node.element())
                        .filter(
                            declaration ->
                                declaration.parent() != type && type.contains(declaration))
                        .isEmpty());
    if (!clashes) {
      return parameter.name();
    }
    String name = port.names.within(type, Set.of(), "current" + part);
    uses.forEach(use -> port.edits.replace(use, "%s", name));
    return name;
  }

  /** Empty if next takes the object from another reader, or makes it on its first call. */
  private static String initializer(
      Port port, Node next, Node parameter, String field, String part, Optional<Node> factory) {
    boolean borrowed = port.uses(parameter).stream().map(Node::parent).anyMatch(ReadLoops::isRead);
    Optional<Node> result = factory.flatMap(CustomReaders::soleResult);
    boolean simple =
        result.filter(value -> value.all().noneMatch(CustomReaders::readsState)).isPresent();
    if ((borrowed || simple) && factory.filter(method -> isUnused(port, method)).isPresent()) {
      port.blocks.remove(
          factory.get(),
          Blocks.startWithComments(factory.get()),
          Blocks.endWithComments(factory.get()));
      port.claim(factory.get());
      if (borrowed) {
        port.drop(factory.get());
      }
    }
    if (borrowed || simple) {
      return borrowed ? "" : Edits.code(" = %s", result.orElseThrow());
    }
    port.blocks.prepend(
        Signatures.body(next).orElseThrow(),
        "if (%s == null) {\n\t%s = create%s();\n}",
        field,
        field,
        part);
    return "";
  }

  private static Optional<Node> soleResult(Node method) {
    return Signatures.body(method)
        .map(Node::children)
        .filter(statements -> statements.size() == 1 && statements.get(0).is(ReturnTree.class))
        .map(statements -> statements.get(0).children().get(0));
  }

  private static boolean readsState(Node node) {
    Element element = node.isName() ? node.element() : null;
    return (element instanceof VariableElement || element instanceof ExecutableElement)
        && !element.getModifiers().contains(Modifier.STATIC);
  }
}
