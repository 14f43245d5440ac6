package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** getSplits and listStatus give lists where they gave arrays, and take no hint. */
final class SplitLists {
  private SplitLists() {}

  static void apply(Port port) {
    port.all(MethodTree.class)
        .filter(method -> givesList(port, method))
        .forEach(method -> portResult(port, method));
    port.all(MethodInvocationTree.class)
        .filter(call -> givesList(port, call))
        .forEach(call -> portCall(port, call));
  }

  private static boolean givesList(Port port, Node node) {
    return port.survey
        .hooks
        .of(node)
        .filter(hook -> hook == Hook.SPLITS || hook == Hook.FILES)
        .isPresent();
  }

  private static String elementType(Node method) {
    return method.name().equals("getSplits")
        ? Edits.code("#InputSplit")
        : ClassNames.mark("org.apache.hadoop.fs.FileStatus");
  }

  private static void portResult(Port port, Node method) {
    port.rewrite(Signatures.declaredType(method).orElseThrow(), "#List<%s>", elementType(method));
    for (Node statement :
        method
            .all(ReturnTree.class)
            .filter(
                each ->
                    port.flow
                        .target(each.children().get(0))
                        .slot()
                        .equals(port.flow.slotOf(method)))
            .toList()) {
      Node result = statement.children().get(0);
      if (result.bare().calls("java.util.Collection", "toArray")
          && result.bare().receiver().isPresent()) {
        Node list = result.bare().receiver().get();
        boolean fits =
            port.code
                .typeArguments(requireNonNull(list.type()), "java.util.List")
                .toString()
                .matches(".*\\.(InputSplit|FileStatus)]?");
        port.rewrite(result, fits ? "%s" : "new #ArrayList<>(%s)", list);
      } else if (!givesList(port, result) && result.tree().getKind() != Tree.Kind.NULL_LITERAL) {
        port.edits.replace(result, "#Arrays.asList(%s)", result);
      }
    }
  }

  private static void portCall(Port port, Node call) {
    boolean passedOn =
        call.parent().is(ReturnTree.class)
            && givesList(port, call.enclosing(MethodTree.class).orElseThrow());
    if (!passedOn
        && !call.parent().is(EnhancedForLoopTree.class)
        && !call.parent().is(ExpressionStatementTree.class)) {
      boolean raw =
          call.receiver()
              .filter(
                  receiver ->
                      port.code
                          .typeArguments(requireNonNull(receiver.type()), Hook.SPLITS.owner)
                          .isEmpty())
              .isPresent();
      port.edits.replace(
          call,
          "%s%s.toArray(new %s[0])",
          raw ? "(" + elementType(call) + "[]) " : "",
          call,
          elementType(call));
    }
    if (call.arguments().size() == 2 && !isJobsOwnHint(port, call.arguments().get(1))) {
      Node hint = call.arguments().get(1);
      boolean ofLibrary =
          Legacy.isMember(call.element())
              && call.calls(Legacy.name("FileInputFormat"), "getSplits");
      if (ofLibrary && hint.constant().equals(Optional.of(1))) {
        return; // One split a block, as in a modern format.
      }
      Blocks.statementOf(call)
          .filter(unused -> !ofLibrary)
          .ifPresentOrElse(
              statement ->
                  port.blocks.before(
                      statement,
                      "%s.getConfiguration().setInt(#MRJobConfig.NUM_MAPS, %s);",
                      port.forms.as(call.arguments().get(0), Form.JOB),
                      hint),
              () ->
                  port.note(
                      call,
                      "map-count-hint",
                      "A modern file format takes no hint, so this call may give fewer splits."));
    }
  }

  private static boolean isJobsOwnHint(Port port, Node hint) {
    return hint.calls(Legacy.JOB_CONF, "getNumMapTasks")
        || (hint.isName()
            && port.code
                .declaration(hint.element())
                .filter(
                    parameter ->
                        givesList(port, parameter.parent())
                            && port.uses(parameter).stream().noneMatch(Flow::isAssigned))
                .isPresent());
  }
}
