package mrtwins.migrate.rules;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * Counting told Hadoop that a task was alive. A loop that does nothing else to show it must now say
 * so.
 */
final class Progress {
  private Progress() {}

  static void apply(Port port) {
    Set<Node> loops = new HashSet<>();
    for (Node call : port.calls(Legacy.REPORTER, "incrCounter")) {
      Optional<Node> loop =
          call.ancestors()
              .takeWhile(node -> !node.is(MethodTree.class))
              .filter(Blocks::isLoop)
              .findFirst();
      if (loop.filter(each -> each.all().noneMatch(Progress::showsLife))
              .filter(loops::add)
              .isPresent()
          && call.parent().is(ExpressionStatementTree.class)) {
        port.blocks.after(
            call.parent(), "%s.progress();", Edits.primary(call.receiver().orElseThrow()));
      }
    }
  }

  private static boolean showsLife(Node node) {
    return node.calls(Legacy.COLLECTOR, "collect")
        || node.calls("org.apache.hadoop.util.Progressable", "progress", "setStatus")
        || ReadLoops.isRead(node)
        || (node.calls("java.util.Iterator", "next")
            && node.receiver()
                .map(Node::element)
                .filter(each -> each.getKind() == ElementKind.PARAMETER)
                .isPresent());
  }
}
