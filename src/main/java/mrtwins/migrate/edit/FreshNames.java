package mrtwins.migrate.edit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** Names for new variables and classes that hide nothing. */
public final class FreshNames {
  private final Map<Node, Set<String>> taken = new HashMap<>();

  private final Map<Node, String> renamed = new HashMap<>();

  /**
   * The first free name of those wished for, or else the last with a number, within the outermost
   * method.
   */
  public String near(Node place, String... wishes) {
    return within(scopeOf(place), Set.of(), wishes);
  }

  private static Node scopeOf(Node place) {
    return Stream.concat(Stream.of(place), place.ancestors())
        .filter(node -> node.is(MethodTree.class) || node.is(BlockTree.class))
        .reduce((inner, outer) -> outer)
        .orElse(place.is(ClassTree.class) ? place : place.enclosing(ClassTree.class).orElse(place));
  }

  /** {@code vanishing} are variables whose names are free again. */
  public String within(Node scope, Set<? extends @Nullable Element> vanishing, String... wishes) {
    Stream<String> numbered = Stream.iterate(2, n -> n + 1).map(n -> wishes[wishes.length - 1] + n);
    return Stream.concat(Stream.of(wishes), numbered)
        .filter(takenIn(scope, vanishing)::add)
        .findFirst()
        .orElseThrow();
  }

  private Set<String> takenIn(Node scope, Set<? extends @Nullable Element> vanishing) {
    return taken.computeIfAbsent(
        scope,
        unused ->
            scope
                .all()
                .filter(
                    node ->
                        node.is(IdentifierTree.class)
                            || node.is(VariableTree.class)
                            || node.is(ClassTree.class))
                .filter(node -> node.element() == null || !vanishing.contains(node.element()))
                .map(Node::name)
                .collect(Collectors.toCollection(HashSet::new)));
  }

  /** The same each time for one variable; its old name if the wish is taken. */
  public String forVariable(Node variable, String wish) {
    return renamed.computeIfAbsent(
        variable,
        unused -> Optional.of(near(variable, wish)).filter(wish::equals).orElse(variable.name()));
  }

  /** For a catch clause around this place, where only the variables in scope matter. */
  public String forCatch(Node place) {
    Set<String> inScope =
        place
            .ancestors()
            .takeWhile(node -> !node.is(ClassTree.class))
            .flatMap(node -> node.children().stream())
            .filter(node -> node.is(VariableTree.class))
            .map(Node::name)
            .collect(Collectors.toSet());
    return Stream.of("e", "cause")
        .filter(name -> !inScope.contains(name))
        .findFirst()
        .orElse("hadoopError");
  }

  /** For a variable that goes, so that another may take its name. */
  public void release(Node variable) {
    Node scope = scopeOf(variable);
    if (scope.all(VariableTree.class).filter(other -> other.name().equals(variable.name())).count()
        == 1) {
      takenIn(scope, Set.of()).remove(variable.name());
    }
  }
}
