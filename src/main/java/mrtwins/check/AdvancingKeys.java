package mrtwins.check;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;
import mrtwins.source.Node;

/** A key that is read after its values, where a grouping comparator lets it change with them. */
final class AdvancingKeys {
  private AdvancingKeys() {}

  static void check(Survey survey) {
    for (Value job : survey.values) {
      check(
          survey,
          job,
          "setReducerClass",
          "setGroupingComparatorClass",
          "setOutputValueGroupingComparator");
      check(
          survey,
          job,
          "setCombinerClass",
          "setCombinerKeyGroupingComparatorClass",
          "setCombinerKeyGroupingComparator");
    }
  }

  private static void check(
      Survey survey, Value job, String reducerSetter, String... groupingSetters) {
    for (Step grouping : job.calls(groupingSetters).toList()) {
      List<Node> comparator =
          grouping.classes().flatMap(type -> survey.hierarchy(type).stream()).toList();
      if (comparator.isEmpty()
          ? grouping.classes().anyMatch(type -> type.toString().matches(Comparators.OF_A_KEY_CLASS))
          : comparesWholeKeys(comparator)) {
        continue;
      }
      Api api = grouping.call.calls(Hadoop.JOB, groupingSetters) ? Api.MODERN : Api.LEGACY;
      List<Node> reducers =
          job.calls(reducerSetter)
              .filter(grouping::sharesPathWith)
              .flatMap(Step::classes)
              .flatMap(type -> survey.hierarchy(type).stream())
              .toList();
      for (Node reduce : survey.implementations(api.prefix + "Reducer", "reduce")) {
        if (reducers.contains(reduce.parent())) {
          lateRead(reduce, api, comparator)
              .ifPresent(
                  read ->
                      survey.report(
                          read,
                          "key-advances",
                          api == Api.MODERN
                              ? "Under the job's grouping comparator the key changes with each value, so here it is no longer the group's first. Copy it before reading the values."
                              : "Here the key is the group's first. In the modern API it changes with each value, so the port must copy it on entry."));
        }
      }
    }
  }

  /** Whether it only passes its arguments on, as one that reverses the order does. */
  private static boolean comparesWholeKeys(List<Node> comparator) {
    List<Node> calls =
        comparator.stream()
            .flatMap(type -> Syntax.methods(type).stream())
            .filter(method -> method.name().equals("compare"))
            .flatMap(method -> method.all(MethodInvocationTree.class))
            .toList();
    return !calls.isEmpty()
        && calls.stream()
            .allMatch(
                call ->
                    (call.name().equals("compareTo") || Syntax.isOnSuper(call))
                        && call.arguments().stream()
                            .allMatch(
                                argument ->
                                    argument.bare().is(IdentifierTree.class)
                                        && !argument.isA("java.lang.String")));
  }

  private static Optional<Node> lateRead(Node reduce, Api api, List<Node> comparator) {
    List<Node> parameters = Syntax.parameters(reduce);
    List<Node> uses = reduce.code.uses(parameters.get(0).element());
    List<Node> loops =
        Passes.over(parameters.get(1)).stream()
            .filter(pass -> pass.drains() || Syntax.isLoop(pass.extent()))
            .map(Passes.Pass::extent)
            .toList();
    if (uses.stream().anyMatch(Syntax::isAssigned)) {
      return Optional.empty();
    }
    // Modern code reads the key inside the loop on purpose, to get each value's own.
    return uses.stream()
        .flatMap(AdvancingKeys::withAliases)
        .filter(
            use ->
                loops.stream()
                    .anyMatch(
                        loop ->
                            Syntax.leadsTo(loop, use)
                                || (api == Api.LEGACY
                                    && Syntax.isLoop(loop)
                                    && loop.contains(use))))
        .filter(use -> !isGroupedPart(use, comparator))
        .findFirst();
  }

  private static Stream<Node> withAliases(Node use) {
    return use.parent().is(VariableTree.class)
        ? Stream.concat(Stream.of(use), use.code.uses(use.parent().element()).stream())
        : Stream.of(use);
  }

  /** Whether only a part is read that all keys of a group share. */
  private static boolean isGroupedPart(Node key, List<Node> comparator) {
    Node member = key.parent();
    Set<Element> read = fieldsBehind(member);
    if (!member.is(MemberSelectTree.class)) {
      return Syntax.parameterFor(key)
          .filter(
              parameter ->
                  key.code.uses(parameter.element()).stream()
                      .allMatch(
                          use ->
                              use.parent().is(MemberSelectTree.class)
                                  && isGroupedPart(use, comparator)))
          .isPresent();
    }
    List<Node> compared =
        comparator.stream()
            .flatMap(type -> type.all(MemberSelectTree.class))
            .filter(
                name ->
                    name.receiver()
                            .filter(
                                of ->
                                    key.code
                                        .classOf(of.type())
                                        .equals(key.code.classOf(key.type())))
                            .isPresent()
                        && !name.name().equals("class"))
            .toList();
    if (read.isEmpty()) {
      return compared.stream().anyMatch(name -> chain(name).equals(chain(member)));
    }
    Set<Element> grouped =
        compared.stream().flatMap(name -> fieldsBehind(name).stream()).collect(Collectors.toSet());
    if (grouped.isEmpty()) {
      // A comparator of bytes names no field. Such a one looks at the start of the key.
      key.code.classOf(key.type()).stream()
          .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
          .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
          .limit(1)
          .forEach(grouped::add);
    }
    return grouped.containsAll(read);
  }

  /** What is done to the key, such as {@code .toString().charAt(0)}, up to a comparison. */
  private static String chain(Node member) {
    Node end = member;
    while (end.parent().start() == member.start()
        && !end.parent().name().matches("compareTo|equals")
        && (end.parent().is(MemberSelectTree.class)
            || end.parent().is(MethodInvocationTree.class)
            || end.parent().is(ArrayAccessTree.class))) {
      end = end.parent();
    }
    return end.tree()
        .toString()
        .substring(member.receiver().orElseThrow().tree().toString().length());
  }

  /** The field that a name means, or those that its method reads. */
  private static Set<Element> fieldsBehind(Node member) {
    return member.code.declaration(member.element()).stream()
        .flatMap(
            declared ->
                declared.is(MethodTree.class)
                    ? declared.all().filter(Node::isName)
                    : Stream.of(declared))
        .flatMap(name -> Stream.ofNullable(name.element()))
        .filter(
            element ->
                element.getKind().isField()
                    && !element.getModifiers().contains(Modifier.STATIC)
                    && member.code.declaration(element).isPresent())
        .collect(Collectors.toSet());
  }
}
