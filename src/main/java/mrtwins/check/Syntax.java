package mrtwins.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import mrtwins.source.Code;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** Small questions about syntax and names. */
final class Syntax {
  private Syntax() {}

  static boolean isLoop(Node node) {
    return node.is(ForLoopTree.class)
        || node.is(EnhancedForLoopTree.class)
        || node.is(WhileLoopTree.class)
        || node.is(DoWhileLoopTree.class);
  }

  static boolean isCall(Node node) {
    return node.is(MethodInvocationTree.class) || node.is(NewClassTree.class);
  }

  static List<Node> methods(Node type) {
    return type.children().stream()
        .filter(child -> child.is(MethodTree.class) && child.isWritten())
        .toList();
  }

  static List<Node> parameters(Node method) {
    return ((MethodTree) method.tree()).getParameters().stream().map(method.code::node).toList();
  }

  static Optional<Node> body(Node method) {
    return method.children().stream().filter(child -> child.is(BlockTree.class)).findFirst();
  }

  /** Whether a method does more than call the one that it overrides. */
  static boolean doesWork(Node method) {
    return body(method).stream()
        .flatMap(body -> body.children().stream())
        .anyMatch(statement -> statement.children().stream().noneMatch(Syntax::isOnSuper));
  }

  static boolean isOnSuper(Node call) {
    return call.receiver().filter(receiver -> receiver.name().equals("super")).isPresent();
  }

  static boolean isUnresolved(@Nullable TypeMirror type) {
    return type == null
        || type.getKind() == TypeKind.ERROR
        || (type instanceof DeclaredType declared
            && declared.getTypeArguments().stream().anyMatch(Syntax::isUnresolved));
  }

  /** Also for a call whose type javac gave up on, because of an unresolved argument. */
  static boolean gives(Node expression, String className) {
    if (expression.isA(className)) {
      return true;
    }
    if (expression.tree() instanceof NewClassTree made) {
      return expression.code.node(made.getIdentifier()).isA(className);
    }
    return expression.is(MethodInvocationTree.class)
        && expression.element() instanceof ExecutableElement method
        && expression.code.isA(method.getReturnType(), className);
  }

  /** Whether all that a class extends or implements is on the class path. */
  static boolean isFullyKnown(Code code, @Nullable TypeMirror type) {
    return code.classOf(type)
        .filter(
            known ->
                Stream.concat(Stream.of(known.getSuperclass()), known.getInterfaces().stream())
                    .allMatch(
                        parent -> parent.getKind() == TypeKind.NONE || isFullyKnown(code, parent)))
        .isPresent();
  }

  /** The qualified name of the class that declares what a call runs; empty if unresolved. */
  static String owner(Node call) {
    return call.element() instanceof ExecutableElement method
        ? Code.owner(method).getQualifiedName().toString()
        : "";
  }

  /** The expression with the parentheses and casts around it. */
  static Node wrapped(Node expression) {
    Node parent = expression.parent();
    return parent.is(ParenthesizedTree.class) || parent.is(TypeCastTree.class)
        ? wrapped(parent)
        : expression;
  }

  static boolean isField(Node name) {
    return name.element() instanceof VariableElement variable && variable.getKind().isField();
  }

  static boolean isAssigned(Node name) {
    return name.parent().tree() instanceof AssignmentTree assignment
        && assignment.getVariable() == name.tree();
  }

  static List<Node> reads(Code code, @Nullable Element variable) {
    return code.uses(variable).stream().filter(use -> !isAssigned(use)).toList();
  }

  /** The declaration or name that an expression is assigned to. */
  static Optional<Node> target(Node value) {
    Node parent = value.parent();
    if (parent.tree() instanceof AssignmentTree assignment
        && assignment.getExpression() == value.tree()) {
      return Optional.of(value.code.node(assignment.getVariable()));
    }
    return parent.tree() instanceof VariableTree variable
            && variable.getInitializer() == value.tree()
        ? Optional.of(parent)
        : Optional.empty();
  }

  /** The parameter that an argument goes to, if the method is among the sources. */
  static Optional<Node> parameterFor(Node argument) {
    int index = argument.parent().arguments().indexOf(argument);
    return index < 0
        ? Optional.empty()
        : argument
            .code
            .declaration(argument.parent().element())
            .filter(method -> method.is(MethodTree.class))
            .flatMap(method -> parameters(method).stream().skip(index).findFirst());
  }

  /** The expressions that a value becomes part of, also by way of variables. */
  static Set<Node> reachedBy(Node value) {
    Set<Node> reached = new LinkedHashSet<>();
    spread(value, reached);
    return reached;
  }

  private static void spread(Node value, Set<Node> reached) {
    if (value.is(ExpressionTree.class) && reached.add(value)) {
      target(value)
          .ifPresent(
              name -> reads(value.code, name.element()).forEach(use -> spread(use, reached)));
      spread(value.parent(), reached);
    }
  }

  /** The value of a constant string. */
  static Optional<String> string(Node expression) {
    if (expression.bare().tree() instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      return string(expression.code.node(sum.getLeftOperand()))
          .flatMap(
              left ->
                  string(expression.code.node(sum.getRightOperand())).map(right -> left + right));
    }
    return expression.bare().constant().filter(String.class::isInstance).map(String.class::cast);
  }

  /** A property's name: its text, or else that of the static field that holds it. */
  static Optional<String> key(Node expression) {
    return string(expression)
        .or(
            () ->
                Optional.of(expression)
                    .filter(
                        name ->
                            name.isName()
                                && name.element() instanceof VariableElement field
                                && field.getModifiers().contains(Modifier.STATIC))
                    .map(Node::name));
  }

  /** Whether control can pass from one place to a later one in the same method. */
  static boolean leadsTo(Node first, Node second) {
    if (first.end() > second.start()) {
      return false;
    }
    Node inner = first;
    while (!inner.parent().contains(second)) {
      inner = inner.parent();
      if (endsInJump(inner, second)) {
        return false;
      }
    }
    Tree shared = inner.parent().tree();
    if (shared instanceof IfTree choice) {
      return choice.getCondition() == inner.tree();
    }
    if (shared instanceof ConditionalExpressionTree choice) {
      return choice.getCondition() == inner.tree();
    }
    boolean handles =
        second
            .ancestors()
            .anyMatch(outer -> outer.is(CatchTree.class) && outer.parent().tree() == shared);
    return !inner.is(CaseTree.class) && !handles;
  }

  private static boolean endsInJump(Node block, Node goal) {
    if (!block.is(BlockTree.class)) {
      return block.is(ReturnTree.class) || block.is(ThrowTree.class);
    }
    return block.children().stream()
        .anyMatch(
            last ->
                last.is(ReturnTree.class)
                    || last.is(ThrowTree.class)
                    || ((last.is(BreakTree.class) || last.is(ContinueTree.class))
                        && jumpTarget(last).contains(goal)));
  }

  /** The statement that a break or continue belongs to. */
  static Node jumpTarget(Node jump) {
    CharSequence label =
        jump.tree() instanceof BreakTree out
            ? out.getLabel()
            : ((ContinueTree) jump.tree()).getLabel();
    return jump.ancestors()
        .filter(
            outer ->
                label == null
                    ? isLoop(outer) || (outer.is(SwitchTree.class) && jump.is(BreakTree.class))
                    : outer.parent().tree() instanceof LabeledStatementTree named
                        && named.getLabel().contentEquals(label))
        .findFirst()
        .orElse(jump);
  }

  /** Whether some condition inside the scope decides if a place is reached. */
  static boolean isConditional(Node place, Node scope) {
    return place
        .ancestors()
        .takeWhile(outer -> outer != scope)
        .anyMatch(outer -> outer.is(IfTree.class) || outer.is(CaseTree.class));
  }
}
