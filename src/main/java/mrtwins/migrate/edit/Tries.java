package mrtwins.migrate.edit;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import mrtwins.source.Node;

/** Adds try statements, and takes them apart. */
public final class Tries {
  private final Edits edits;
  private final Blocks blocks;

  public Tries(Edits edits) {
    this.edits = edits;
    this.blocks = new Blocks(edits);
  }

  /**
   * Puts the statements from one to another, or a lambda's expression, into a try with these catch
   * clauses.
   */
  public void surround(Node place, Node last, String handlers) {
    if (place.tree() instanceof LambdaExpressionTree lambda) {
      Node body = place.code.node(lambda.getBody());
      String result = requireNonNull(body.type()).getKind() == TypeKind.VOID ? "" : "return ";
      edits.replace(
          body, "{\n\ttry {\n\t\t%s%s;\n\t}%s\n}", result, body, handlers.replace("\n", "\n\t"));
    } else if (place.parent().is(ClassTree.class)) {
      Node value = place.code.node(((VariableTree) place.tree()).getInitializer());
      new Signatures(edits).removeInitializer(place);
      edits.replace(
          place,
          "%s\n\n%s{\n\ttry {\n\t\t%s = %s;\n\t}%s\n}",
          place,
          place.has(Modifier.STATIC) ? "static " : "",
          place.name(),
          value,
          handlers.replace("\n", "\n\t"));
    } else if (place == last && place.tree() instanceof VariableTree variable) {
      new Signatures(edits).removeInitializer(place);
      blocks.after(
          place,
          "try {\n\t%s = %s;\n}%s",
          place.name(),
          place.code.node(variable.getInitializer()),
          handlers);
    } else {
      int end = Blocks.endWithComments(last);
      edits.splice(
          place,
          place.start(),
          end,
          Blocks.fit(
              place.parent(),
              "try {\n\t" + Edits.quoteIndented(place.start(), end) + "\n}" + handlers));
    }
  }

  /** A resource or a catch clause. A try that has no other gives way to its statements. */
  public void removeFromTry(Node part) {
    TryTree attempt = (TryTree) part.parent().tree();
    Node block = part.code.node(attempt.getBlock());
    if (part.parent().children().size() == 2) {
      List<Node> statements = block.children();
      edits.replace(
          part.parent(),
          "%s",
          statements.isEmpty()
              ? "{}"
              : Edits.quoteOutdented(
                  Blocks.startWithComments(statements.get(0)),
                  Blocks.endWithComments(statements.get(statements.size() - 1))));
    } else if (part.is(CatchTree.class) || attempt.getResources().size() > 1) {
      blocks.remove(part);
    } else {
      edits.splice(part, part.parent().start(), block.start(), "try ");
    }
  }
}
