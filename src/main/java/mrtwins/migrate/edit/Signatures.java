package mrtwins.migrate.edit;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mrtwins.source.Node;

/** Changes names, parameters, arguments and throws clauses in place. */
public final class Signatures {
  private final Edits edits;

  public Signatures(Edits edits) {
    this.edits = edits;
  }

  public static List<Node> parameters(Node method) {
    return ((MethodTree) method.tree()).getParameters().stream().map(method.code::node).toList();
  }

  public static Optional<Node> body(Node method) {
    return Optional.ofNullable(((MethodTree) method.tree()).getBody()).map(method.code::node);
  }

  /** The written type of a variable or of a method's result. */
  public static Optional<Node> declaredType(Node declaration) {
    Tree type =
        declaration.tree() instanceof MethodTree method
            ? method.getReturnType()
            : ((VariableTree) declaration.tree()).getType();
    return Optional.ofNullable(type).map(declaration.code::node).filter(Node::isWritten);
  }

  public static Optional<Node> annotation(Node method, String name) {
    return ((MethodTree) method.tree())
        .getModifiers().getAnnotations().stream()
            .map(method.code::node)
            .filter(annotation -> annotation.isA(name))
            .findFirst();
  }

  /** The name in a declaration, a call or a use. */
  public void rename(Node node, String name) {
    Node named =
        node.tree() instanceof MethodInvocationTree call
            ? node.code.node(call.getMethodSelect())
            : node;
    int start = named.isName() ? named.end() - named.name().length() : nameStart(named);
    edits.splice(named, start, start + named.name().length(), name);
  }

  private static int nameStart(Node declaration) {
    int from = declaredType(declaration).map(Node::end).orElse(declaration.start());
    return Tokens.find(declaration.file().text(), from, declaration.name());
  }

  /** Removes those of a list's items that the test picks, with their commas. */
  public void removeItems(List<Node> items, Predicate<Node> goes) {
    boolean anyKept = false;
    for (int i = 0; i < items.size(); i++) {
      Node item = items.get(i);
      if (!goes.test(item)) {
        anyKept = true;
      } else if (anyKept) {
        int previousEnd = items.get(i - 1).end();
        edits.splice(
            item, previousEnd, item.end(), Tokens.comments(item, previousEnd, item.start()));
      } else {
        int next = i + 1 < items.size() ? items.get(i + 1).start() : item.end();
        edits.splice(item, item.start(), next, Tokens.comments(item, item.end(), next));
      }
    }
  }

  /**
   * Puts one item where the first of some stood, in a method or a call, or else into its empty
   * list.
   */
  public void replaceItems(Node node, List<Node> items, List<Node> replaced, String code) {
    if (replaced.isEmpty()) {
      int close = closingParenthesis(node);
      edits.splice(node, close, close + 1, code + Edits.quote(close, close + 1));
    } else {
      Node first = replaced.get(0);
      int index = items.indexOf(first);
      if (index > 1 && fitsOnLineAbove(items.get(index - 1), first, code)) {
        edits.splice(first, items.get(index - 1).end(), first.end(), ", " + code);
      } else {
        edits.replace(first, "%s", code);
      }
      removeItems(items, item -> replaced.indexOf(item) > 0);
    }
  }

  public void replaceArguments(Node call, String code) {
    List<Node> arguments = call.arguments();
    int start = call.file().text().lastIndexOf('(', arguments.get(0).start() - 1);
    edits.splice(call, start, arguments.get(arguments.size() - 1).end(), "(" + code);
  }

  /** Unless each item has a line of its own. */
  private static boolean fitsOnLineAbove(Node previous, Node item, String code) {
    String text = item.file().text();
    return text.substring(previous.end(), item.start()).matches(",\\s*")
        && !Tokens.startsLine(text, previous.start())
        && Tokens.endsLine(
            text,
            Math.min(
                text.length(),
                item.parent().children().stream()
                        .filter(each -> each.is(VariableTree.class))
                        .mapToInt(Node::end)
                        .max()
                        .orElse(0)
                    + 1))
        && previous.end() - Tokens.lineStart(text, previous.end()) + code.length() + ", )".length()
            <= Header.LINE_WIDTH;
  }

  public void addThrown(Node method, Collection<String> exceptions) {
    List<? extends Tree> thrown = ((MethodTree) method.tree()).getThrows();
    String names = String.join(", ", exceptions);
    if (thrown.isEmpty()) {
      int close = closingParenthesis(method);
      edits.splice(method, close, close + 1, Edits.quote(close, close + 1) + " throws " + names);
    } else {
      Node last = method.code.node(thrown.get(thrown.size() - 1));
      edits.replace(last, "%s, %s", last, names);
    }
  }

  public void removeThrown(Node method) {
    List<? extends Tree> thrown = ((MethodTree) method.tree()).getThrows();
    edits.splice(
        method,
        closingParenthesis(method) + 1,
        method.code.node(thrown.get(thrown.size() - 1)).end(),
        "");
  }

  private static int closingParenthesis(Node node) {
    if (!node.is(MethodTree.class)) {
      return node.end() - 1;
    }
    Node modifiers = node.code.node(((MethodTree) node.tree()).getModifiers());
    int from =
        Stream.concat(parameters(node).stream(), Stream.of(modifiers))
            .mapToInt(Node::end)
            .max()
            .orElseThrow();
    return Tokens.find(node.file().text(), Math.max(from, node.start()), ")");
  }

  public void removeFinal(Node variable) {
    Node modifiers = variable.code.node(((VariableTree) variable.tree()).getModifiers());
    if (modifiers.text().matches("(?s).*\\bfinal\\b.*")) {
      int start = Tokens.find(variable.file().text(), modifiers.start(), "final");
      edits.splice(variable, start, start + "final ".length(), "");
    }
  }

  public void removeInitializer(Node variable) {
    Node value = variable.code.node(((VariableTree) variable.tree()).getInitializer());
    edits.splice(variable, nameStart(variable) + variable.name().length(), value.end(), "");
  }

  public void annotateOverride(Node method) {
    boolean ownLine = Tokens.startsLine(method.file().text(), method.start());
    edits.replace(method, ownLine ? "@Override\n%s" : "@Override %s", method);
  }
}
