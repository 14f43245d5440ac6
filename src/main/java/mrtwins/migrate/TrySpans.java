package mrtwins.migrate;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mrtwins.source.Node;

/** Decides how far a try reaches, so that calls near each other share one. */
final class TrySpans {
  /** Statements of one block that share a try. */
  record Span(Node first, Node last) {}

  private TrySpans() {}

  /** Those within one try or method get one span. */
  static Map<Span, Set<String>> of(Map<Node, Set<String>> kindsByPlace) {
    Map<Node, List<Node>> neighbours =
        kindsByPlace.keySet().stream()
            .collect(
                Collectors.groupingBy(TrySpans::scope, LinkedHashMap::new, Collectors.toList()));
    Map<Span, Set<String>> spans = new LinkedHashMap<>();
    for (List<Node> places : neighbours.values()) {
      Span span = places.size() == 1 ? new Span(places.get(0), places.get(0)) : around(places);
      places.forEach(
          place ->
              spans
                  .computeIfAbsent(span, unused -> new LinkedHashSet<>())
                  .addAll(kindsByPlace.get(place)));
    }
    return spans;
  }

  private static Node scope(Node place) {
    return place.is(StatementTree.class) && !place.parent().is(ClassTree.class)
        ? place
            .ancestors()
            .filter(
                node ->
                    node.is(BlockTree.class)
                        && !(node.parent().is(StatementTree.class)
                            && !node.parent().is(TryTree.class)))
            .findFirst()
            .orElse(place)
        : place;
  }

  /** Long enough to hold all uses of the variables that it declares. */
  private static Span around(List<Node> places) {
    Node block =
        places
            .get(0)
            .ancestors()
            .filter(node -> node.is(BlockTree.class) && places.stream().allMatch(node::contains))
            .findFirst()
            .orElseThrow();
    List<Node> statements =
        block.children().stream()
            .dropWhile(statement -> places.stream().noneMatch(statement::contains))
            .toList();
    int end = places.stream().mapToInt(Node::end).max().orElseThrow();
    Node last = statements.get(0);
    for (Node statement : statements) {
      if (statement.start() < end) {
        last = statement;
        if (statement.is(VariableTree.class)) {
          end =
              Math.max(
                  end,
                  statement.code.uses(statement.element()).stream()
                      .mapToInt(Node::end)
                      .max()
                      .orElse(0));
        }
      }
    }
    return new Span(statements.get(0), last);
  }
}
