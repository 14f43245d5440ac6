package mrtwins.check;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** Loops over a modern reducer's values that do not see what their author expects. */
final class ValueLoops {
  private static final String ID = "values-single-pass";

  private ValueLoops() {}

  static void check(Survey survey) {
    for (Node reduce : survey.implementations(Hadoop.REDUCER, "reduce")) {
      Node values = Syntax.parameters(reduce).get(1);
      if (reduce
          .all(NewClassTree.class)
          .noneMatch(made -> made.isA(ClassMap.MODERN + "MarkableIterator"))) {
        secondPasses(survey, values, new HashSet<>());
      }
      for (Passes.Pass pass : Passes.over(values)) {
        if (pass.extent().tree() instanceof EnhancedForLoopTree loop) {
          survey
              .code
              .typeArguments(Objects.requireNonNull(values.type()), "java.lang.Iterable")
              .forEach(type -> impossibleCasts(survey, survey.code.node(loop.getVariable()), type));
        }
      }
    }
  }

  private static void secondPasses(Survey survey, Node values, Set<Node> seen) {
    if (!seen.add(values)) {
      return;
    }
    List<Passes.Pass> passes = Passes.over(values);
    for (Passes.Pass first : passes) {
      for (Passes.Pass second : passes) {
        if (first.drains() && starves(first.extent(), second, passes)) {
          survey.report(
              second.extent(),
              ID,
              "The values can be read only once, and the pass at line "
                  + first.extent().line()
                  + " uses them up. Do all in one pass, or keep copies.");
        }
      }
    }
    for (Node use : survey.code.uses(values.element())) {
      Syntax.parameterFor(use).ifPresent(parameter -> secondPasses(survey, parameter, seen));
    }
  }

  private static boolean starves(Node first, Passes.Pass second, List<Passes.Pass> passes) {
    Node place = second.extent();
    if (place == first) {
      return isRepeated(first, passes);
    }
    if (first.contains(place)) {
      return second.drains();
    }
    // A next() is reported with the loop that it is in.
    boolean isStep =
        !second.drains()
            && passes.stream()
                .map(Passes.Pass::extent)
                .anyMatch(loop -> loop != place && loop.contains(place));
    return !isStep && Syntax.leadsTo(first, place) && !areAlternatives(first, place);
  }

  private static boolean isRepeated(Node pass, List<Passes.Pass> passes) {
    return pass.ancestors()
        .filter(Syntax::isLoop)
        .findFirst()
        .filter(
            outer ->
                !Syntax.isConditional(pass, outer)
                    && passes.stream().noneMatch(other -> other.extent() == outer))
        .filter(
            outer ->
                outer.children().stream()
                    .anyMatch(part -> part.is(StatementTree.class) && part.contains(pass)))
        .isPresent();
  }

  /** Each under an if of its own, such as one for each kind of key. */
  private static boolean areAlternatives(Node first, Node second) {
    Node shared =
        first.ancestors().filter(outer -> outer.contains(second)).findFirst().orElse(first);
    return Syntax.isConditional(first, shared) && Syntax.isConditional(second, shared);
  }

  /** A loop variable of a wide type hides that the wrapper was never opened. */
  private static void impossibleCasts(Survey survey, Node variable, TypeMirror actual) {
    Code code = survey.code;
    List<Node> uses = code.uses(variable.element());
    if (uses.stream().anyMatch(Syntax::isAssigned)) {
      return;
    }
    for (Node use : uses) {
      Node parent = use.parent();
      Tree wanted =
          parent.tree() instanceof InstanceOfTree test
              ? test.getType()
              : parent.tree() instanceof TypeCastTree cast ? cast.getType() : null;
      if (wanted != null && areUnrelated(code, actual, code.node(wanted).type())) {
        survey.report(
            parent,
            ID,
            "Each value is a "
                + code.classOf(actual).orElseThrow().getSimpleName()
                + " and never a "
                + wanted
                + ". Unwrap it first.");
      } else if (parent.is(VariableTree.class)) {
        impossibleCasts(survey, parent, actual);
      }
    }
  }

  private static boolean areUnrelated(Code code, TypeMirror one, @Nullable TypeMirror other) {
    return other != null
        && Stream.of(one, other)
            .allMatch(
                type ->
                    Syntax.isFullyKnown(code, type)
                        && code.classOf(type).orElseThrow().getKind().isClass())
        && !code.types.isSubtype(code.types.erasure(one), code.types.erasure(other))
        && !code.types.isSubtype(code.types.erasure(other), code.types.erasure(one));
  }
}
