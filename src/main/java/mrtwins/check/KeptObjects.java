package mrtwins.check;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** A key or value that is kept while Hadoop refills it with the next record. */
final class KeptObjects {
  private static final String REUSE = "object-reuse";
  private static final int MOST_DEPTH = 5;

  private KeptObjects() {}

  static void check(Survey survey) {
    for (Node map : survey.implementations(Hadoop.MAPPER, "map")) {
      Syntax.parameters(map).stream()
          .limit(2)
          .forEach(record -> variable(survey, record, map, REUSE));
    }
    for (Node reduce : survey.implementations(Hadoop.REDUCER, "reduce")) {
      variable(survey, Syntax.parameters(reduce).get(0), reduce, "previous-key-alias");
      values(survey, Syntax.parameters(reduce).get(1), 0);
    }
    for (Node call : survey.calls) {
      if ((call.calls(Hadoop.TASK_CONTEXT, "getCurrentKey", "getCurrentValue")
              || call.calls(ClassMap.MODERN + "RecordReader", "getCurrentKey", "getCurrentValue"))
          && isRefilled(Syntax.wrapped(call))) {
        call.ancestors()
            .filter(Syntax::isLoop)
            .findFirst()
            .filter(
                loop ->
                    loop.all(MethodInvocationTree.class)
                        .anyMatch(next -> next.name().startsWith("nextKey")))
            .flatMap(loop -> Keepers.of(call, loop))
            .ifPresent(place -> report(survey, place, "record-ownership"));
      }
    }
    for (Node reduce : survey.implementations(ClassMap.LEGACY + "Reducer", "reduce")) {
      for (Node use : survey.code.uses(Syntax.parameters(reduce).get(0).element())) {
        if (Syntax.target(use)
            .filter(name -> Syntax.isField(name) && Keepers.isReadBefore(name, reduce))
            .isPresent()) {
          survey.report(
              use,
              "previous-key-alias",
              "This reference still holds the previous key at the next call. In the modern API it will hold the current one, so the port must keep a copy.");
        }
      }
    }
  }

  private static void values(Survey survey, Node values, int depth) {
    for (Passes.Pass pass : Passes.over(values)) {
      Node extent = pass.extent();
      if (extent.tree() instanceof EnhancedForLoopTree loop) {
        variable(survey, survey.code.node(loop.getVariable()), extent, REUSE);
      } else if (extent.name().equals("next") && isRefilled(extent)) {
        extent
            .ancestors()
            .filter(Syntax::isLoop)
            .findFirst()
            .map(loop -> Keepers.of(extent, loop))
            .orElseGet(() -> Optional.of(extent).filter(next -> isReadAfterNext(next, values)))
            .ifPresent(place -> report(survey, place, REUSE));
      } else if (extent.name().matches("newArrayList|newHashSet|toList|addAll|copyOf")
          && survey.code.declaration(extent.element()).isEmpty()
          && holdsWritables(values)) {
        report(survey, extent, REUSE);
      } else if (extent.name().startsWith("forEach")) {
        forEach(survey, extent.arguments().get(0), values);
      }
    }
    if (depth < MOST_DEPTH) {
      survey
          .code
          .uses(values.element())
          .forEach(
              use ->
                  Syntax.parameterFor(use)
                      .ifPresent(parameter -> values(survey, parameter, depth + 1)));
    }
  }

  /** Whether a value that is taken outside any loop is still read once others have been taken. */
  private static boolean isReadAfterNext(Node next, Node values) {
    List<Node> uses =
        Syntax.target(Syntax.wrapped(next)).stream()
            .flatMap(
                name ->
                    next.code.uses(name.element()).stream().filter(use -> use.start() > next.end()))
            .toList();
    return uses.stream().noneMatch(Syntax::isAssigned)
        && Passes.over(values).stream()
            .map(Passes.Pass::extent)
            .filter(later -> Syntax.leadsTo(next, later))
            .anyMatch(
                later ->
                    uses.stream()
                        .anyMatch(use -> later.contains(use) || Syntax.leadsTo(later, use)));
  }

  private static void forEach(Survey survey, Node action, Node values) {
    if (action.tree() instanceof LambdaExpressionTree lambda) {
      lambda
          .getParameters()
          .forEach(value -> variable(survey, survey.code.node(value), action, REUSE));
    } else if (action.element() instanceof ExecutableElement method
        && method.getSimpleName().contentEquals("add")
        && Syntax.owner(action).startsWith("java.util.")
        && holdsWritables(values)) {
      report(survey, action, REUSE);
    }
  }

  private static boolean holdsWritables(Node values) {
    return values.type() instanceof DeclaredType type
        && type.getTypeArguments().stream()
            .anyMatch(each -> values.code.isA(each, "org.apache.hadoop.io.Writable"));
  }

  private static void variable(Survey survey, Node variable, Node scope, String id) {
    if (isRefilled(variable)) {
      Keepers.ofVariable(variable, scope)
          .forEach(place -> report(survey, place, Syntax.isCall(place) ? REUSE : id));
    }
  }

  private static void report(Survey survey, Node place, String id) {
    survey.report(
        place,
        id,
        "This keeps an object that Hadoop refills with the next record. Keep a copy, as made by WritableUtils.clone or a copy constructor.");
  }

  private static boolean isRefilled(Node value) {
    return (value.isA("org.apache.hadoop.io.Writable")
            && !value.isA("org.apache.hadoop.io.NullWritable"))
        || value
            .code
            .classOf(value.type())
            .filter(type -> type.toString().equals("java.lang.Object"))
            .isPresent();
  }
}
