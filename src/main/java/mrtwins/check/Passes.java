package mrtwins.check;

import com.sun.source.tree.BreakTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mrtwins.source.Node;

/** The places where a method draws on a reducer's values, itself or through helpers. */
final class Passes {
  private static final int MOST_DEPTH = 3;

  /** {@code extent} is the loop or call; {@code drains} tells that it leaves no value over. */
  record Pass(Node extent, boolean drains) {}

  private Passes() {}

  /** {@code values} declares an Iterable or an Iterator. */
  static List<Pass> over(Node values) {
    return over(values, 0);
  }

  private static List<Pass> over(Node values, int depth) {
    List<Node> uses = values.code.uses(values.element());
    if (depth > MOST_DEPTH) {
      return List.of();
    }
    int replaced =
        uses.stream()
            .filter(Syntax::isAssigned)
            .mapToInt(use -> use.parent().end())
            .min()
            .orElse(Integer.MAX_VALUE);
    return uses.stream()
        .filter(use -> use.start() < replaced)
        .flatMap(use -> at(Syntax.wrapped(use), depth))
        .toList();
  }

  private static Stream<Pass> at(Node use, int depth) {
    Node parent = use.parent();
    Node call = parent.parent();
    if (parent.is(EnhancedForLoopTree.class)) {
      return Stream.of(new Pass(parent, runsToEnd(parent)));
    }
    if (parent.is(VariableTree.class)) {
      return over(parent, depth + 1).stream();
    }
    if (parent.is(MemberSelectTree.class)) {
      return switch (parent.name()) {
        case "iterator" -> at(call, depth);
        case "forEach", "forEachRemaining", "spliterator" -> Stream.of(new Pass(call, true));
        case "next" -> Stream.of(new Pass(call, false));
        case "hasNext" -> loopOn(call).map(loop -> new Pass(loop, runsToEnd(loop))).stream();
        default -> Stream.empty();
      };
    }
    if (!parent.arguments().contains(use)) {
      return Stream.empty();
    }
    Optional<Node> parameter = Syntax.parameterFor(use);
    if (parameter.isPresent()) {
      List<Pass> inside = over(parameter.get(), depth + 1);
      return inside.stream()
          .limit(1)
          .map(
              first ->
                  new Pass(
                      parent,
                      inside.stream()
                          .anyMatch(
                              pass ->
                                  pass.drains
                                      && !Syntax.isConditional(
                                          pass.extent, parameter.get().parent()))));
    }
    boolean drains =
        parent
            .name()
            .matches(
                "size|newArrayList|newHashSet|toList|toArray|addAll|copyOf|getLast|join|reduce");
    return drains ? Stream.of(new Pass(parent, true)) : Stream.empty();
  }

  /** The loop that has this as its whole condition. */
  private static Optional<Node> loopOn(Node condition) {
    return Optional.of(Syntax.wrapped(condition).parent()).filter(Syntax::isLoop);
  }

  private static boolean runsToEnd(Node loop) {
    return loop.all(BreakTree.class).noneMatch(jump -> Syntax.jumpTarget(jump).contains(loop));
  }
}
