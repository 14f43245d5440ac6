package mrtwins.migrate.rules;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import mrtwins.migrate.edit.Tries;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * A Job submits itself, so a client kept only for that goes. One that asks about the cluster is a
 * Cluster.
 */
final class JobClients {
  private static final Set<String> NEEDLESS = Set.of("setConf", "init", "close");
  private static final Set<String> DONE_BY_JOB =
      Set.of("submitJob", "runJob", "monitorAndPrintJob");

  private JobClients() {}

  static void apply(Port port) {
    port.all(VariableTree.class)
        .filter(variable -> onlySubmits(port, variable))
        .toList()
        .forEach(variable -> remove(port, variable));
    for (Node creation :
        port.open(NewClassTree.class).filter(node -> node.isA(Legacy.JOB_CLIENT)).toList()) {
      if (creation.arguments().isEmpty()) {
        port.refuse(creation, "no-twin", "A Cluster needs its Configuration when it is made.");
      } else {
        port.claim(creation);
        port.forms.as(
            creation.arguments().get(creation.arguments().size() - 1), Form.CONFIGURATION);
      }
    }
  }

  private static boolean onlySubmits(Port port, Node variable) {
    Element element = variable.element();
    if (element == null
        || element.getKind() == ElementKind.PARAMETER
        || element.getKind() == ElementKind.EXCEPTION_PARAMETER) {
      return false;
    }
    List<Node> values = port.flow.valuesOf(element);
    return values.stream().anyMatch(JobClients::isNewClient)
        && values.stream()
            .allMatch(
                value -> isNewClient(value) || value.tree().getKind() == Tree.Kind.NULL_LITERAL)
        && port.code.uses(element).stream()
            .allMatch(
                use ->
                    Flow.isAssigned(use)
                        || Flow.callOn(use)
                            .map(Node::name)
                            .filter(name -> NEEDLESS.contains(name) || DONE_BY_JOB.contains(name))
                            .isPresent());
  }

  private static boolean isNewClient(Node value) {
    return value.is(NewClassTree.class)
        && Legacy.isExactly(value.type(), Legacy.JOB_CLIENT)
        && value.arguments().stream()
            .allMatch(each -> each.isName() || each.name().equals("getConf"));
  }

  private static void remove(Port port, Node variable) {
    for (Node use : port.uses(variable)) {
      if (Flow.isAssigned(use)) {
        port.removeCall(use.parent());
      } else if (NEEDLESS.contains(Flow.callOn(use).orElseThrow().name())) {
        port.removeCall(Flow.callOn(use).orElseThrow());
      }
    }
    if (variable.parent().is(TryTree.class)) {
      port.drop(variable);
      new Tries(port.edits).removeFromTry(variable);
    } else {
      port.remove(variable);
    }
  }
}
