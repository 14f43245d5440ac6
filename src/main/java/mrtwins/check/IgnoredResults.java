package mrtwins.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import mrtwins.source.Node;

/** A failed job that goes unnoticed, because nothing looks at what waitForCompletion returns. */
final class IgnoredResults {
  private static final String[] STATE_QUERIES = {"isSuccessful", "getJobState", "getStatus"};
  private static final int MOST_CALLERS = 4;

  private final Survey survey;

  private IgnoredResults(Survey survey) {
    this.survey = survey;
  }

  static void check(Survey survey) {
    IgnoredResults rule = new IgnoredResults(survey);
    for (Node call : survey.calls) {
      if (call.calls(Hadoop.JOB, "waitForCompletion") && !rule.isAskedLater(call)) {
        rule.follow(call, 0);
      }
    }
  }

  private boolean isAskedLater(Node wait) {
    for (Value job : survey.values) {
      for (Step step : job.steps) {
        if (step.call == wait
            && job.calls(STATE_QUERIES)
                .anyMatch(query -> step.precedes(query) && isTest(query.call))) {
          return true;
        }
      }
    }
    // A job in a field, or one among many, may be asked where no walk connects the two.
    return survey.calls.stream()
        .filter(
            call ->
                call.calls(Hadoop.JOB, STATE_QUERIES)
                    && call.file().equals(wait.file())
                    && isTest(call))
        .anyMatch(
            query ->
                survey.values.stream()
                    .noneMatch(
                        job ->
                            job.isNewJob()
                                && job.steps.stream().anyMatch(step -> step.call == query)));
  }

  /** A state that only goes into a message is not tested. */
  private static boolean isTest(Node query) {
    return query.parent().is(MemberSelectTree.class)
        ? isTest(query.parent().parent())
        : !isDropped(query) && query.parent().tree().getKind() != Tree.Kind.PLUS;
  }

  /** Reports a dropped result, or goes on to those who get it from this method. */
  private void follow(Node result, int depth) {
    if (isDropped(result)) {
      String what =
          depth == 0
              ? "waitForCompletion returns false when the job fails"
              : "This call returns whether the job failed";
      survey.report(
          result,
          "failure-returns-false",
          what + ", and nothing tests that. Throw, or exit with a status other than 0.");
    } else if (depth < MOST_CALLERS && isOnlyReturned(result)) {
      result
          .enclosing(MethodTree.class)
          .ifPresent(method -> callers(method).forEach(call -> follow(call, depth + 1)));
    }
  }

  private Stream<Node> callers(Node method) {
    boolean isTool =
        method.name().equals("run")
            && Syntax.parameters(method).size() == 1
            && method.parent().isA("org.apache.hadoop.util.Tool");
    return survey.calls.stream()
        .filter(call -> call.name().equals(method.name()))
        .filter(
            call ->
                Objects.equals(call.element(), method.element())
                    || (isTool
                        && call.calls("org.apache.hadoop.util.ToolRunner", "run")
                        && call.arguments().stream()
                            .anyMatch(
                                tool -> tool.isA(String.valueOf(method.parent().element())))));
  }

  private static boolean isOnlyReturned(Node result) {
    List<Node> uses =
        Syntax.target(whole(result))
            .map(name -> Syntax.reads(result.code, name.element()))
            .orElse(List.of(result));
    return uses.stream()
        .allMatch(
            use ->
                decidesReturn(whole(use).parent())
                    && use.enclosing(LambdaExpressionTree.class).isEmpty()
                    && !mayNoticeBetween(result, use));
  }

  private static boolean decidesReturn(Node statement) {
    return statement.is(ReturnTree.class)
        || (statement.is(IfTree.class)
            && statement.all(ReturnTree.class).anyMatch(exit -> !exit.children().isEmpty())
            && statement
                .all()
                .noneMatch(part -> part.is(ThrowTree.class) || part.name().equals("exit")));
  }

  /** A helper that reads the job's output fails when there is none. */
  private static boolean mayNoticeBetween(Node result, Node use) {
    return result.enclosing(MethodTree.class).stream()
        .flatMap(method -> method.all(MethodInvocationTree.class))
        .filter(call -> call.start() > result.end() && call.end() < use.start())
        .flatMap(
            call ->
                Stream.concat(
                    Stream.of(call),
                    call.code.declaration(call.element()).stream().flatMap(Node::all)))
        .anyMatch(part -> part.calls("org.apache.hadoop.fs.FileSystem", "open"));
  }

  private static boolean isDropped(Node result) {
    Node whole = whole(result);
    if (whole.parent().is(ExpressionStatementTree.class)) {
      return true;
    }
    return Syntax.target(whole)
        .filter(name -> name.element() instanceof VariableElement)
        .filter(
            name ->
                !name.parent().is(AssignmentTree.class)
                    || name.parent().parent().is(ExpressionStatementTree.class))
        .map(IgnoredResults::isNeverTested)
        .orElse(isPrinted(whole));
  }

  private static boolean isNeverTested(Node name) {
    Element variable = name.element();
    List<Node> reads =
        Syntax.reads(name.code, variable).stream().filter(use -> !isPrinted(use)).toList();
    if (variable == null || variable.getKind().isField()) {
      return reads.isEmpty();
    }
    Node statement = name.is(VariableTree.class) ? name : name.parent().parent();
    int overwritten =
        name.code.uses(variable).stream()
            .filter(
                use ->
                    Syntax.isAssigned(use)
                        && use.start() > statement.end()
                        && use.parent().parent().parent() == statement.parent())
            .mapToInt(use -> use.parent().end())
            .min()
            .orElse(Integer.MAX_VALUE);
    boolean comesRound =
        overwritten == Integer.MAX_VALUE && name.ancestors().anyMatch(Syntax::isLoop);
    return reads.stream()
        .noneMatch(
            use -> comesRound || (use.start() > statement.end() && use.start() < overwritten));
  }

  /** Whether the bare value goes into a message. */
  private static boolean isPrinted(Node value) {
    Node parent = value.parent();
    return parent.tree().getKind() == Tree.Kind.PLUS
        ? isPrinted(parent)
        : parent.arguments().contains(value)
            && parent.name().matches("print(ln|f)?|info|debug")
            && !value.is(ConditionalExpressionTree.class);
  }

  /** The result with what only restates it, such as {@code ? 0 : 1}. */
  private static Node whole(Node result) {
    Node parent = result.parent();
    boolean restates =
        parent.is(ParenthesizedTree.class)
            || parent.tree().getKind() == Tree.Kind.LOGICAL_COMPLEMENT
            || (parent.tree() instanceof BinaryTree both
                && both.getKind() == Tree.Kind.CONDITIONAL_AND
                && both.getRightOperand() == result.tree())
            || (parent.is(ConditionalExpressionTree.class)
                && parent.children().stream()
                    .allMatch(part -> part == result || !Syntax.isCall(part)));
    return restates ? whole(parent) : result;
  }
}
