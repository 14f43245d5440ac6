package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Forms;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Refuses code that a library, whose source is not here, holds to the legacy API. */
final class Libraries {
  private Libraries() {}

  static void apply(Port port) {
    port.all(ExpressionTree.class).forEach(node -> checkUse(port, node));
    port.all(MethodTree.class).forEach(method -> checkOverride(port, method));
    port.all(ClassTree.class)
        .filter(
            type ->
                type.tree().getKind() == Tree.Kind.INTERFACE
                    && Legacy.isComponent(port.code, (TypeElement) requireNonNull(type.element())))
        .filter(type -> !type.isA(Legacy.COLLECTOR))
        .forEach(
            type ->
                port.refuse(
                    type,
                    "no-twin",
                    "The interface "
                        + type.name()
                        + " extends one that is a class in the modern API."));
  }

  private static void checkUse(Port port, Node node) {
    Element element = node.element();
    if (node.isName()
        && element instanceof TypeElement type
        && isForeign(port, type)
        && isLegacyOnly(port, type)
        && node.enclosing(ImportTree.class).isEmpty()
        && !isQualifier(node)) {
      port.refuse(
          node,
          "mixed-api-keys",
          type + " is a library's class that is written for the legacy API.");
    } else if (element instanceof ExecutableElement method
        && port.code.declaration(method).isEmpty()
        && !Legacy.isMember(method)
        && !method.getParameters().isEmpty()) {
      for (int i = 0; i < Math.min(node.arguments().size(), method.getParameters().size()); i++) {
        checkArgument(port, node, method, i);
      }
    }
  }

  private static void checkArgument(Port port, Node call, ExecutableElement method, int index) {
    Node argument = call.arguments().get(index);
    if (Forms.isSlot(method.getParameters().get(index))
        && hasOverloadForConfiguration(method, index)) {
      port.forms.as(argument, Form.CONFIGURATION);
    } else if (isForeign(port, Code.owner(method))
        && Legacy.isIn(method.getParameters().get(index).asType())
        && argument
            .all()
            .anyMatch(
                part ->
                    part.isName()
                        && part.element() instanceof VariableElement
                        && Legacy.isIn(part.type()))) {
      port.refuse(call, "no-twin", describe(method) + " is a library's, and takes a legacy type.");
    }
  }

  private static boolean hasOverloadForConfiguration(ExecutableElement method, int index) {
    return Code.owner(method).getEnclosedElements().stream()
        .anyMatch(
            member ->
                member instanceof ExecutableElement other
                    && other.getSimpleName().equals(method.getSimpleName())
                    && other.getParameters().size() == method.getParameters().size()
                    && Legacy.isExactly(
                        other.getParameters().get(index).asType(), Legacy.CONFIGURATION));
  }

  private static boolean isQualifier(Node name) {
    return name.parent().is(MemberSelectTree.class) && !name.parent().name().equals("class");
  }

  /** Some classes serve both APIs. */
  private static boolean isLegacyOnly(Port port, TypeElement type) {
    return Legacy.isComponent(port.code, type)
        && port.code.supertypes(type).stream().noneMatch(name -> name.startsWith(ClassMap.MODERN));
  }

  private static void checkOverride(Port port, Node node) {
    if (node.element() instanceof ExecutableElement method && Legacy.isIn(method.asType())) {
      port.code.overridden(method).stream()
          .filter(parent -> isForeign(port, Code.owner(parent)) && Legacy.isIn(parent.asType()))
          .findFirst()
          .ifPresent(
              parent ->
                  port.refuse(
                      node,
                      "no-twin",
                      "It overrides "
                          + describe(parent)
                          + ", a library's, whose signature is legacy."));
    }
  }

  private static boolean isForeign(Port port, TypeElement type) {
    return type.asType().getKind() == TypeKind.DECLARED
        && port.code.declaration(type).isEmpty()
        && !Legacy.isClass(type)
        && !type.toString().startsWith(ClassMap.MODERN);
  }

  static String describe(Element member) {
    String owner = Code.owner(member).getSimpleName().toString();
    return member.getKind() == ElementKind.CONSTRUCTOR
        ? "new " + owner
        : owner + "." + member.getSimpleName();
  }
}
