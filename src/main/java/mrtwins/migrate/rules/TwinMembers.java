package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Forms;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Every other use or override of a legacy member must have its like in the modern twin. */
final class TwinMembers {
  private static final Map<String, String> STATES =
      Map.of(
          "jobcontrol.Job",
          "#ControlledJob.State",
          "JobStatus",
          "#JobStatus.State",
          "Task.Counter",
          "#TaskCounter");

  private TwinMembers() {}

  static void apply(Port port) {
    for (Node node :
        port.open(ExpressionTree.class).filter(each -> Legacy.isMember(each.element())).toList()) {
      if (node.is(MethodInvocationTree.class)
          || (node.is(NewClassTree.class) && !node.isA(Legacy.JOB_CONF))) {
        adapt(port, node, requireNonNull(node.element()).getSimpleName().toString());
      } else if (node.is(MemberReferenceTree.class)) {
        port.refuse(node, "no-twin", "Write this method reference as a lambda first.");
      } else if (node.element() instanceof VariableElement field
          && !node.name().matches("class|this|super")
          && node.enclosing(ImportTree.class).isEmpty()) {
        portField(port, node, field);
      }
    }
    port.open(MethodTree.class)
        .filter(method -> port.survey.hooks.of(method).isEmpty())
        .forEach(method -> checkOverride(port, method));
  }

  /** The modern class in which to look for a legacy member's like. */
  static Optional<TypeElement> modernOwner(Port port, Node use) {
    return modernClass(port, Code.owner(requireNonNull(use.element())));
  }

  private static Optional<TypeElement> modernClass(Port port, TypeElement legacy) {
    return TypeNames.modernName(legacy.toString()).map(port.code.elements::getTypeElement);
  }

  /** Finds the modern method, and asks for each JobConf in the form that it takes. */
  static void adapt(Port port, Node call, String name) {
    ExecutableElement legacy = (ExecutableElement) requireNonNull(call.element());
    boolean onJobConf = Code.owner(legacy).toString().equals(Legacy.JOB_CONF);
    if (legacy.getKind() == ElementKind.CONSTRUCTOR && legacy.getParameters().isEmpty()) {
      return;
    }
    Optional<ExecutableElement> modern =
        modernOwner(port, call).flatMap(owner -> find(port, owner, name, legacy));
    if (modern.isEmpty()) {
      if (!Code.owner(legacy).toString().matches(".*\\.Multiple\\w*OutputFormat")
          || !name.startsWith("generate")) {
        port.refuse(
            call, idFor(Code.owner(legacy)), Libraries.describe(legacy) + " has no modern form.");
      }
      return;
    }
    port.claim(call);
    if (onJobConf) {
      boolean reads =
          name.startsWith("get")
              && find(
                      port,
                      port.code.elements.getTypeElement(ClassMap.MODERN + "JobContext"),
                      name,
                      legacy)
                  .isPresent();
      call.receiver().ifPresent(conf -> want(port, conf, reads ? Form.JOB_CONTEXT : Form.JOB));
    }
    for (int i = 0; i < Math.min(call.arguments().size(), legacy.getParameters().size()); i++) {
      Node argument = call.arguments().get(i);
      Form.of(port.code, modern.get().getParameters().get(i).asType())
          .filter(unused -> argument.isA(Legacy.JOB_CONF))
          .ifPresent(form -> want(port, argument, form));
    }
  }

  private static void want(Port port, Node conf, Form form) {
    port.forms.as(conf, form);
    if (form != Form.JOB) {
      port.forms.allowCopy(conf);
    }
  }

  static String idFor(TypeElement legacy) {
    return legacy.toString().endsWith("SkipBadRecords") ? "skip-bad-records" : "no-twin";
  }

  private static Optional<ExecutableElement> find(
      Port port, TypeElement owner, String name, ExecutableElement legacy) {
    return port.code.elements.getAllMembers(owner).stream()
        .filter(
            member ->
                member instanceof ExecutableElement
                    && member.getSimpleName().contentEquals(name)
                    && !member.getModifiers().contains(Modifier.PRIVATE))
        .map(ExecutableElement.class::cast)
        .filter(modern -> modern.getParameters().size() == legacy.getParameters().size())
        .filter(
            modern ->
                IntStream.range(0, modern.getParameters().size())
                    .allMatch(
                        i ->
                            corresponds(
                                port,
                                legacy.getParameters().get(i),
                                modern.getParameters().get(i).asType())))
        .findFirst();
  }

  private static boolean corresponds(Port port, VariableElement legacy, TypeMirror modern) {
    return Forms.isSlot(legacy)
        ? Form.of(port.code, modern).isPresent()
        : legacy.asType().getKind().isPrimitive() == modern.getKind().isPrimitive();
  }

  private static void portField(Port port, Node use, VariableElement field) {
    String name = field.getSimpleName().toString();
    String states = STATES.get(Code.owner(field).toString().substring(ClassMap.LEGACY.length()));
    Object value = field.getConstantValue();
    if (name.equals("MAP_INPUT_BYTES")) {
      port.rewrite(use, "#FileInputFormatCounter.BYTES_READ");
    } else if (states != null) {
      port.rewrite(use, use.parent().is(CaseTree.class) ? "%s" : states + ".%s", name);
    } else if (modernOwner(port, use).stream()
        .flatMap(owner -> ElementFilter.fieldsIn(port.code.elements.getAllMembers(owner)).stream())
        .anyMatch(
            twin ->
                twin.getSimpleName().contentEquals(name)
                    && Objects.equals(twin.getConstantValue(), value))) {
      port.claim(use);
    } else if (value != null) {
      port.rewrite(
          use,
          "%s",
          modernConstant(port, value).orElse(port.code.elements.getConstantExpression(value)));
    } else {
      port.refuse(use, "no-twin", Libraries.describe(field) + " has no modern form.");
    }
  }

  private static Optional<String> modernConstant(Port port, Object value) {
    return ElementFilter.fieldsIn(
            port.code
                .elements
                .getTypeElement(ClassMap.MODERN + "MRJobConfig")
                .getEnclosedElements())
        .stream()
        .filter(field -> value instanceof String && value.equals(field.getConstantValue()))
        .findFirst()
        .map(field -> Edits.code("#MRJobConfig.%s", field.getSimpleName()));
  }

  /** An override that the modern class would never call. */
  private static void checkOverride(Port port, Node node) {
    ExecutableElement method = (ExecutableElement) requireNonNull(node.element());
    port.code.overridden(method).stream()
        .filter(parent -> Legacy.isMember(parent) && !node.name().startsWith("generate"))
        .findFirst()
        .filter(
            parent ->
                Legacy.mentions(parent.asType(), Legacy.JOB_CONF::equals)
                    || modernClass(port, Code.owner(parent))
                        .flatMap(owner -> find(port, owner, node.name(), parent))
                        .isEmpty())
        .ifPresent(
            parent ->
                port.refuse(
                    node,
                    "no-twin",
                    "It overrides "
                        + Libraries.describe(parent)
                        + ", which the modern class would not call."));
  }
}
