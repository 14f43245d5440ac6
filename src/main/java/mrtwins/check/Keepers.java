package mrtwins.check;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Follows an object to the places that keep it beyond one round of a scope: a loop or a method. */
final class Keepers {
  private static final String[] STORES = {
    "add",
    "addFirst",
    "addLast",
    "addElement",
    "offer",
    "offerFirst",
    "offerLast",
    "push",
    "put",
    "putIfAbsent",
    "set"
  };
  private static final int MOST_DEPTH = 6;

  private Keepers() {}

  static Optional<Node> of(Node expression, Node scope) {
    return keeper(expression, scope, 0);
  }

  static Stream<Node> ofVariable(Node variable, Node scope) {
    return keepers(variable, scope, 0);
  }

  /** Where the object in a variable is made to outlast the scope, up to its next assignment. */
  private static Stream<Node> keepers(Node name, Node scope, int depth) {
    List<Node> uses =
        name.code.uses(name.element()).stream()
            .filter(use -> scope.contains(use) && use.start() > name.start())
            .toList();
    int replaced =
        uses.stream()
            .filter(Syntax::isAssigned)
            .mapToInt(Node::start)
            .min()
            .orElse(Integer.MAX_VALUE);
    return uses.stream()
        .filter(use -> use.start() < replaced)
        .flatMap(use -> keeper(use, scope, depth).stream());
  }

  private static Optional<Node> keeper(Node object, Node scope, int depth) {
    Node value = Syntax.wrapped(object);
    Node parent = value.parent();
    if (depth > MOST_DEPTH || leavesLoop(value, scope)) {
      return Optional.empty();
    }
    if (parent.is(ConditionalExpressionTree.class)) {
      return keeper(parent, scope, depth);
    }
    if (parent.is(MemberSelectTree.class)) {
      return refilledPart(parent).flatMap(part -> keeper(part, scope, depth + 1));
    }
    Optional<Node> target = Syntax.target(value);
    if (target.isPresent()) {
      Node name = target.get();
      boolean kept =
          name.is(ArrayAccessTree.class)
              ? outlasts(name.children().get(0), scope)
                  && name.children().get(1).constant().isEmpty()
              : name.receiver().map(of -> of.name().equals("this")).orElse(true)
                  && name.code.declaration(name.element()).filter(scope::contains).isEmpty()
                  && isReadStale(name, value, scope);
      return kept
          ? Optional.of(parent)
          : Syntax.isField(name) ? Optional.empty() : keepers(name, scope, depth + 1).findFirst();
    }
    if (!parent.arguments().contains(value)) {
      return Optional.empty();
    }
    if (parent.calls("java.util.Collection", STORES) || parent.calls("java.util.Map", STORES)) {
      return parent
          .receiver()
          .filter(store -> outlasts(store, scope) && !isCleared(store, scope))
          .map(store -> parent);
    }
    return Syntax.parameterFor(value)
        .flatMap(parameter -> throughHelper(parent, parameter, scope, depth + 1));
  }

  /** The field or the getter's call, if the record's readFields fills that very object again. */
  private static Optional<Node> refilledPart(Node member) {
    Code code = member.code;
    Optional<Node> getter =
        code.declaration(member.element()).filter(declared -> declared.is(MethodTree.class));
    Node field =
        getter.stream()
            .flatMap(method -> method.all(ReturnTree.class))
            .flatMap(exit -> exit.children().stream())
            .findFirst()
            .orElse(member);
    List<Node> whileReading =
        code.uses(field.element()).stream()
            .filter(
                use ->
                    use.enclosing(MethodTree.class)
                        .filter(method -> method.name().equals("readFields"))
                        .isPresent())
            .toList();
    boolean refilled =
        Syntax.isField(field)
            && whileReading.stream().noneMatch(Syntax::isAssigned)
            && whileReading.stream().anyMatch(use -> use.parent().name().equals("readFields"));
    return refilled ? Optional.of(getter.isPresent() ? member.parent() : member) : Optional.empty();
  }

  private static Optional<Node> throughHelper(Node call, Node parameter, Node scope, int depth) {
    if (resultHolds(parameter, depth)) {
      return keeper(call, scope, depth);
    }
    boolean lasts =
        call.receiver().map(of -> outlasts(of, scope)).orElse(!call.is(NewClassTree.class));
    return lasts
        ? keepers(parameter, parameter.parent(), depth).findFirst().map(inside -> call)
        : Optional.empty();
  }

  /** Whether a constructor stores its parameter, or a method returns it, wrapped or not. */
  private static boolean resultHolds(Node parameter, int depth) {
    List<Node> uses = parameter.code.uses(parameter.element());
    return depth <= MOST_DEPTH
        && uses.stream().noneMatch(Syntax::isAssigned)
        && uses.stream()
            .anyMatch(
                use -> {
                  Node parent = use.parent();
                  if (parameter.parent().name().equals("<init>")
                      && Syntax.target(use).filter(Syntax::isField).isPresent()) {
                    return true;
                  }
                  return parent.is(ReturnTree.class)
                      || ((parent.parent().is(ReturnTree.class) || parent.name().equals("this"))
                          && Syntax.parameterFor(use)
                              .filter(next -> resultHolds(next, depth + 1))
                              .isPresent());
                });
  }

  /** A variable that always takes the latest record is harmless, unless read as the one before. */
  private static boolean isReadStale(Node name, Node value, Node scope) {
    boolean chosen = Syntax.isConditional(name, scope) || value.is(ConditionalExpressionTree.class);
    return isReadBefore(name, scope)
        || (chosen
            && Syntax.reads(name.code, name.element()).stream()
                .anyMatch(use -> !isNullTest(use) && isAfter(use, scope)));
  }

  private static boolean isAfter(Node use, Node scope) {
    return (Syntax.isLoop(scope) || scope.is(LambdaExpressionTree.class))
        ? use.start() >= scope.end()
        : use.enclosing(MethodTree.class)
            .filter(method -> method.name().equals("cleanup"))
            .isPresent();
  }

  /** Whether a round of the scope may read what an earlier round assigned at this name. */
  static boolean isReadBefore(Node name, Node scope) {
    List<Node> uses = name.code.uses(name.element()).stream().filter(scope::contains).toList();
    List<Node> assignments =
        uses.stream().filter(Syntax::isAssigned).map(use -> use.parent().parent()).toList();
    return uses.stream()
        .filter(use -> !Syntax.isAssigned(use) && !isNullTest(use))
        .anyMatch(
            use ->
                assignments.stream()
                    .noneMatch(
                        statement ->
                            statement.end() <= use.start() && isCertainFor(statement, use)));
  }

  /** Whether a statement, or its like in the other branch, runs on each way to a later place. */
  private static boolean isCertainFor(Node statement, Node place) {
    Node block = statement.parent();
    Node choice = block.is(IfTree.class) ? block : block.parent();
    if (choice.tree() instanceof IfTree both && !choice.contains(place)) {
      return both.getElseStatement() != null && isCertainFor(choice, place);
    }
    return !block.is(IfTree.class) && block.contains(place);
  }

  private static boolean isNullTest(Node use) {
    return use.parent().is(BinaryTree.class)
        && use.parent().children().stream()
            .anyMatch(side -> side.tree().getKind() == Tree.Kind.NULL_LITERAL);
  }

  private static boolean leavesLoop(Node place, Node loop) {
    return Syntax.isLoop(loop)
        && place
            .ancestors()
            .takeWhile(outer -> outer != loop)
            .filter(outer -> outer.is(BlockTree.class))
            .flatMap(block -> block.children().stream())
            .anyMatch(
                next ->
                    next.end() > place.start()
                        && (next.is(ReturnTree.class)
                            || (next.is(BreakTree.class)
                                && Syntax.jumpTarget(next).contains(loop))));
  }

  /** Whether what an expression means exists before and after one round of the scope. */
  private static boolean outlasts(Node holder, Node scope) {
    if (holder.is(MethodInvocationTree.class)) {
      return holder.receiver().map(of -> outlasts(of, scope)).orElse(true);
    }
    Optional<Node> declared = holder.code.declaration(holder.element()).filter(scope::contains);
    if (declared.isEmpty()) {
      return !holder.is(NewClassTree.class);
    }
    return declared.get().tree() instanceof VariableTree variable
        && variable.getInitializer() != null
        && holder.code.node(variable.getInitializer()).name().matches("get.*|computeIfAbsent");
  }

  private static boolean isCleared(Node store, Node scope) {
    return store.code.uses(store.element()).stream()
        .filter(use -> scope.contains(use) && !Syntax.isConditional(use, scope))
        .anyMatch(use -> use.parent().name().equals("clear") || Syntax.isAssigned(use));
  }
}
