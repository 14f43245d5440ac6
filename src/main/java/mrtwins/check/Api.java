package mrtwins.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** The two APIs, and which of them a piece of code is written for. */
enum Api {
  LEGACY(ClassMap.LEGACY),
  MODERN(ClassMap.MODERN);

  private static final List<String> ROLES =
      List.of(
          "Mapper",
          "Reducer",
          "MapRunnable",
          "Partitioner",
          "InputFormat",
          "OutputFormat",
          "RecordReader",
          "RecordWriter",
          "OutputCommitter");

  final String prefix;

  Api(String prefix) {
    this.prefix = prefix;
  }

  /** What a class is to this API, such as Mapper and Reducer. */
  List<String> roles(Node type) {
    return ROLES.stream().filter(role -> type.isA(prefix + role)).toList();
  }

  /** By what a class extends. Legacy comes first, since some of its classes extend their twins. */
  static Optional<Api> ofClass(Node type) {
    return Stream.of(values()).filter(api -> !api.roles(type).isEmpty()).findFirst();
  }

  /** Those whose jobs or tasks occur in a stretch of code. */
  static Set<Api> usedIn(Node scope) {
    Set<Api> used = new HashSet<>();
    scope.all(ClassTree.class).forEach(type -> ofClass(type).ifPresent(used::add));
    for (Node node :
        scope
            .all()
            .filter(each -> each.is(VariableTree.class) || each.is(NewClassTree.class))
            .toList()) {
      if (node.isA(Hadoop.JOB_CONF) || node.isA(ClassMap.LEGACY + "Reporter")) {
        used.add(LEGACY);
      } else if (node.isA(Hadoop.JOB_CONTEXT)) {
        used.add(MODERN);
      }
    }
    return used;
  }
}
