package mrtwins.migrate.model;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Signatures;
import mrtwins.source.Code;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/**
 * Where values go. A slot is a variable or a method's result; slots whose types must agree, such as
 * a parameter in a method and in its overrides, are one.
 */
public final class Flow {
  /**
   * Who takes an expression's value: a slot among the sources, if any, and the type expected, if
   * known.
   */
  public record Target(Node consumer, Optional<Element> slot, @Nullable TypeMirror type) {}

  private final Code code;
  private final Map<Element, Element> sameAs = new HashMap<>();

  Flow(Code code, List<Node> files) {
    this.code = code;
    for (Node file : files) {
      file.all(MethodTree.class).forEach(this::uniteWithOverridden);
      Map<Node, Element> byType = new HashMap<>();
      file.all(VariableTree.class)
          .forEach(
              variable ->
                  Signatures.declaredType(variable)
                      .ifPresent(
                          type ->
                              unite(
                                  requireNonNull(variable.element()),
                                  byType.computeIfAbsent(type, unused -> variable.element()))));
    }
  }

  private void uniteWithOverridden(Node declaration) {
    if (declaration.element() instanceof ExecutableElement method && Legacy.isIn(method.asType())) {
      for (ExecutableElement parent : code.overridden(method)) {
        if (code.declaration(parent).isPresent()) {
          unite(method, parent);
          for (int i = 0; i < method.getParameters().size(); i++) {
            unite(method.getParameters().get(i), parent.getParameters().get(i));
          }
        }
      }
    }
  }

  private void unite(Element one, Element other) {
    if (!slot(one).equals(slot(other))) {
      sameAs.put(slot(one), slot(other));
    }
  }

  public Element slot(Element element) {
    Element same = sameAs.get(element);
    return same == null ? element : slot(same);
  }

  /** The slot that an expression reads, or that a declaration declares. */
  public Optional<Element> slotOf(Node node) {
    Element element = node.is(NewClassTree.class) ? null : node.element();
    return element instanceof TypeElement ? Optional.empty() : declared(element);
  }

  private Optional<Element> declared(@Nullable Element element) {
    return element != null && code.declaration(element).isPresent()
        ? Optional.of(slot(element))
        : Optional.empty();
  }

  /** Whether it gives a value of its own, rather than a type or the value of a part of it. */
  public static boolean isValue(Node node) {
    if (node.isName()) {
      return node.element() instanceof VariableElement;
    }
    if (node.tree() instanceof TypeCastTree cast) {
      Node operand = node.code.node(cast.getExpression());
      return !Objects.equals(node.code.classOf(operand.type()), node.code.classOf(node.type()));
    }
    return Stream.of(
                MethodInvocationTree.class,
                NewClassTree.class,
                ArrayAccessTree.class,
                AssignmentTree.class,
                LambdaExpressionTree.class,
                MemberReferenceTree.class)
            .anyMatch(node::is)
        && !Blocks.isConstructorCall(node);
  }

  /** The expression with the parentheses, choices and needless casts that hand its value on. */
  public static Node whole(Node expression) {
    Node parent = expression.parent();
    boolean handsOn =
        parent.is(ParenthesizedTree.class)
            || (parent.tree() instanceof ConditionalExpressionTree choice
                && choice.getCondition() != expression.tree())
            || (parent.is(TypeCastTree.class) && !isValue(parent));
    return handsOn ? whole(parent) : expression;
  }

  public Target target(Node expression) {
    Node whole = whole(expression);
    Node parent = whole.parent();
    if (parent.is(VariableTree.class)) {
      return into(parent, parent.element());
    }
    if (parent.tree() instanceof AssignmentTree assignment
        && assignment.getExpression() == whole.tree()) {
      Node variable = code.node(assignment.getVariable());
      return new Target(parent, slotOf(variable), variable.type());
    }
    if (parent.is(ReturnTree.class) || parent.is(LambdaExpressionTree.class)) {
      Node owner =
          whole
              .ancestors()
              .filter(node -> node.is(MethodTree.class) || node.is(LambdaExpressionTree.class))
              .findFirst()
              .orElseThrow();
      return owner.is(MethodTree.class)
          ? into(parent, owner.element())
          : new Target(parent, Optional.empty(), whole.type());
    }
    int index = parent.arguments().indexOf(whole);
    if (index >= 0
        && callee(parent) instanceof ExecutableElement method
        && !method.getParameters().isEmpty()) {
      int position = Math.min(index, method.getParameters().size() - 1);
      return new Target(
          parent,
          declared(method.getParameters().get(position)),
          parameterType(parent, method, position, whole));
    }
    return new Target(
        parent, Optional.empty(), parent.is(NewArrayTree.class) ? whole.type() : null);
  }

  /** An anonymous class's constructor is made up; the one that it calls is the user's. */
  private @Nullable Element callee(Node call) {
    if (call.tree() instanceof NewClassTree creation
        && creation.getClassBody() != null
        && call.element() instanceof ExecutableElement madeUp) {
      return code.classOf(code.node(creation.getIdentifier()).type()).stream()
          .flatMap(type -> ElementFilter.constructorsIn(type.getEnclosedElements()).stream())
          .filter(
              each ->
                  code.types.isSubsignature(
                      (ExecutableType) madeUp.asType(), (ExecutableType) each.asType()))
          .findFirst()
          .orElse(madeUp);
    }
    return call.element();
  }

  private TypeMirror parameterType(
      Node call, ExecutableElement method, int position, Node argument) {
    TypeMirror type = method.getParameters().get(position).asType();
    if (call.tree() instanceof MethodInvocationTree invocation
        && code.node(invocation.getMethodSelect()).type() instanceof ExecutableType instantiated
        && instantiated.getParameterTypes().size() > position) {
      type = instantiated.getParameterTypes().get(position);
    }
    return method.isVarArgs()
            && type instanceof ArrayType array
            && !(argument.type() instanceof ArrayType)
        ? array.getComponentType()
        : type;
  }

  private Target into(Node consumer, @Nullable Element element) {
    TypeMirror type =
        element instanceof ExecutableElement method
            ? method.getReturnType()
            : element == null ? null : element.asType();
    return new Target(consumer, declared(element), type);
  }

  /** The call whose receiver it is. */
  public static Optional<Node> callOn(Node expression) {
    Node select = whole(expression).parent();
    return select.is(MemberSelectTree.class)
            && select.parent().tree() instanceof MethodInvocationTree call
            && call.getMethodSelect() == select.tree()
        ? Optional.of(select.parent())
        : Optional.empty();
  }

  public static boolean isAssigned(Node use) {
    return use.parent().tree() instanceof AssignmentTree assignment
        && assignment.getVariable() == use.tree();
  }

  /** The expressions that are put into a variable, by its initializer or by assignment. */
  public List<Node> valuesOf(Element variable) {
    Stream<Tree> initial =
        code.declaration(variable).stream()
            .map(node -> ((VariableTree) node.tree()).getInitializer());
    Stream<Tree> assigned =
        code.uses(variable).stream()
            .filter(Flow::isAssigned)
            .map(use -> ((AssignmentTree) use.parent().tree()).getExpression());
    return Stream.concat(initial, assigned).filter(Objects::nonNull).map(code::node).toList();
  }

  /** Whether a loop around the node leaves the variable's declaration outside. */
  public boolean repeats(Node node, Node declaration) {
    return node.ancestors()
        .anyMatch(
            around ->
                (Blocks.isLoop(around) || around.is(LambdaExpressionTree.class))
                    && !around.contains(declaration));
  }
}
