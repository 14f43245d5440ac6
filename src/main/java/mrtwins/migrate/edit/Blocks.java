package mrtwins.migrate.edit;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mrtwins.source.Node;

/** Adds and removes statements and members, laid out like their neighbours. */
public final class Blocks {
  private final Edits edits;
  private final Map<Node, List<String>> newMembers = new LinkedHashMap<>();

  public Blocks(Edits edits) {
    this.edits = edits;
  }

  /** The statement before which an expression could as well be evaluated, if there is one. */
  public static Optional<Node> statementOf(Node expression) {
    Node node = expression;
    for (; !node.is(StatementTree.class); node = node.parent()) {
      Tree parent = node.parent().tree();
      boolean conditional =
          parent instanceof LambdaExpressionTree
              || (parent instanceof ConditionalExpressionTree choice
                  && choice.getCondition() != node.tree())
              || (parent instanceof BinaryTree logic
                  && parent.getKind().name().startsWith("CONDITIONAL")
                  && logic.getRightOperand() == node.tree());
      if (conditional || node.parent() == node || isConstructorCall(node)) {
        return Optional.empty();
      }
    }
    boolean misplaced = node.is(VariableTree.class) && !isInBlock(node);
    return misplaced || (isLoop(node) && !node.is(EnhancedForLoopTree.class))
        ? Optional.empty()
        : Optional.of(node);
  }

  public static boolean isLoop(Node node) {
    return node.is(WhileLoopTree.class)
        || node.is(DoWhileLoopTree.class)
        || node.is(ForLoopTree.class)
        || node.is(EnhancedForLoopTree.class);
  }

  /** Whether it is {@code super(...)} or {@code this(...)}. */
  public static boolean isConstructorCall(Node node) {
    return node.is(MethodInvocationTree.class) && node.name().matches("super|this");
  }

  private static boolean isInBlock(Node statement) {
    return statement.parent().is(BlockTree.class) || statement.parent().is(CaseTree.class);
  }

  public void before(Node statement, String template, Object... arguments) {
    replace(statement, Edits.code(template, arguments) + "\n" + Edits.code("%s", statement));
  }

  public void after(Node statement, String template, Object... arguments) {
    String text = statement.file().text();
    int lineEnd = Tokens.lineEnd(text, statement.end());
    if (isInBlock(statement) && text.substring(statement.end(), lineEnd).matches("\\s*//.*")) {
      edits.splice(
          statement,
          statement.end(),
          lineEnd,
          Edits.quote(statement.end(), lineEnd) + "\n" + Edits.code(template, arguments));
    } else {
      replace(statement, Edits.code("%s", statement) + "\n" + Edits.code(template, arguments));
    }
  }

  /** Moves an expression into statements before its own, as their {@code %s}, and leaves a name. */
  public void hoist(Node expression, Node statement, String statements, String name) {
    before(statement, "%s", statements.replace("%s", edits.displace(expression, name)));
  }

  /** By any number of statements. */
  public void replace(Node statement, String code) {
    String indented = ("\n" + code).replace("\n", "\n\t");
    int end =
        code.contains("\n") && !code.contains(Edits.code("%s", statement))
            ? endWithComments(statement)
            : statement.end();
    String comment =
        end == statement.end()
            ? ""
            : Edits.quote(statement.file().text().indexOf('/', statement.end()), end) + "\n";
    edits.splice(
        statement,
        statement.start(),
        end,
        comment + (isInBlock(statement) ? fit(statement.parent(), code) : "{" + indented + "\n}"));
  }

  /** What goes into a block of one line stays on it. */
  static String fit(Node block, String code) {
    boolean oneLine =
        block.is(BlockTree.class)
            && block.text().lines().count() == 1
            && !block.children().isEmpty();
    return oneLine ? code.replaceAll("// ([^\n]*)", "/* $1 */").replaceAll("\n\t*", " ") : code;
  }

  /** At the start of a block, or of a loop's or an {@code if}'s single statement. */
  public void prepend(Node body, String template, Object... arguments) {
    if (!body.is(BlockTree.class)) {
      before(body, template, arguments);
      return;
    }
    insertAfterBrace(
        body.parent(),
        body.start(),
        body.children(),
        fit(body, "\n" + Edits.code(template, arguments)));
  }

  /** Ahead of all that is prepended otherwise. */
  public void prependFirst(Node block, String template, Object... arguments) {
    String code =
        Edits.quote(block.start(), block.start() + 1)
            + fit(block, "\n" + Edits.code(template, arguments));
    edits.wrapInnermost(
        block.file(),
        block.start(),
        block.start() + 1,
        innerIndentation(block.parent(), block.children()),
        code);
  }

  public void addField(Node type, String template, Object... arguments) {
    List<Node> members = members(type);
    boolean needsGap =
        !members.isEmpty()
            && !members.get(0).is(VariableTree.class)
            && !Tokens.followsBlankLine(type.file().text(), startWithComments(members.get(0)));
    int headerEnd =
        type.children().stream()
            .filter(child -> !members.contains(child))
            .mapToInt(Node::end)
            .max()
            .orElse(type.start());
    insertAfterBrace(
        type,
        Tokens.find(type.file().text(), Math.max(headerEnd, type.start()), "{"),
        members,
        "\n" + Edits.code(template, arguments) + (needsGap ? "\r" : ""));
  }

  private void insertAfterBrace(Node owner, int brace, List<Node> contents, String code) {
    edits.splice(
        owner.file(),
        brace,
        brace + 1,
        innerIndentation(owner, contents),
        Edits.quote(brace, brace + 1) + code);
  }

  private String innerIndentation(Node owner, List<Node> contents) {
    String text = owner.file().text();
    return contents.stream()
        .filter(first -> first.isWritten() && Tokens.startsLine(text, first.start()))
        .findFirst()
        .map(first -> Tokens.indentation(text, first.start()))
        .orElse(Tokens.indentation(text, owner.start()) + edits.style(owner.file()).step());
  }

  public static List<Node> members(Node type) {
    return ((ClassTree) type.tree())
        .getMembers().stream().map(type.code::node).filter(Node::isWritten).toList();
  }

  /** At the end of the class, once {@link #finish} is called. */
  public void addMember(Node type, String template, Object... arguments) {
    newMembers
        .computeIfAbsent(type, unused -> new ArrayList<>())
        .add(Edits.code(template, arguments).stripTrailing());
  }

  public void finish() {
    newMembers.forEach(
        (type, members) -> {
          String text = type.file().text();
          int brace = type.end() - 1;
          boolean ownLine = Tokens.startsLine(text, brace);
          int start = ownLine ? Tokens.lineStart(text, brace) : brace;
          String indentation = innerIndentation(type, members(type));
          String gap = ownLine && Tokens.followsBlankLine(text, brace) ? indentation : "\n";
          String close = ownLine ? "\r" : "\r" + Tokens.indentation(text, type.start());
          edits.splice(
              type.file(),
              start,
              brace + 1,
              indentation,
              gap + String.join("\n\n", members) + close + Edits.quote(start, brace + 1));
        });
  }

  /** Where a member begins, with the comments on the lines above it. */
  public static int startWithComments(Node member) {
    String text = member.file().text();
    int previousEnd =
        member.parent().children().stream()
            .filter(Node::isWritten)
            .mapToInt(Node::end)
            .filter(end -> end <= member.start())
            .max()
            .orElse(member.parent().start());
    int at = Math.min(member.start(), Tokens.nextLine(text, previousEnd));
    while (at < member.start() && text.charAt(at) != '/') {
      at++;
    }
    return at;
  }

  /** Where it ends, with a comment on the same line. */
  public static int endWithComments(Node member) {
    String text = member.file().text();
    int lineEnd = Tokens.lineEnd(text, member.end());
    return text.substring(member.end(), lineEnd).matches("\\s*//.*") ? lineEnd : member.end();
  }

  /** A statement, member, annotation or import, with its line if nothing else is on it. */
  public void remove(Node node) {
    if (node.is(ExpressionStatementTree.class) && !isInBlock(node)) {
      edits.replace(node, "{}");
    } else {
      remove(node, node.start(), node.end());
    }
  }

  public void remove(Node node, int from, int to) {
    String text = node.file().text();
    int start = from;
    int end = to;
    if (Tokens.startsLine(text, from) && Tokens.endsLine(text, to)) {
      start = Tokens.lineStart(text, from);
      end = Tokens.nextLine(text, to);
      if (node.parent().is(ClassTree.class) && Tokens.followsBlankLine(text, from)) {
        boolean gapBelow =
            Tokens.endsLine(text, end)
                || text.substring(end, node.parent().end()).strip().equals("}");
        start =
            gapBelow || node.is(MethodTree.class)
                ? Tokens.lineStart(text, start - (text.startsWith("\r\n", start - 2) ? 2 : 1))
                : start;
      }
    } else {
      while (text.charAt(end) == ' ') {
        end++;
      }
    }
    edits.splice(node, start, end, "");
  }
}
