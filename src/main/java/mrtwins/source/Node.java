package mrtwins.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A piece of syntax with its place, its type, and what it names. Equal only to itself. */
public final class Node {
  public final Code code;
  private final SourceFile file;
  private final @Nullable Node parent;
  private final TreePath path;
  private final List<Node> children = new ArrayList<>();
  private final int start;
  private final int end;

  Node(Code code, SourceFile file, @Nullable Node parent, TreePath path) {
    this.code = code;
    this.file = file;
    this.parent = parent;
    this.path = path;
    CompilationUnitTree unit = path.getCompilationUnit();
    start =
        parent == null ? 0 : (int) code.trees.getSourcePositions().getStartPosition(unit, tree());
    end =
        parent == null
            ? file.text().length()
            : (int) code.trees.getSourcePositions().getEndPosition(unit, tree());
  }

  /** Leaves out what javac made up, such as a default constructor. */
  void adopt(Node child) {
    if (child.isWritten() || !child.children.isEmpty()) {
      children.add(child);
    }
  }

  public boolean isWritten() {
    return start >= 0 && end > start;
  }

  public Tree tree() {
    return path.getLeaf();
  }

  public TreePath path() {
    return path;
  }

  public boolean is(Class<? extends Tree> kind) {
    return kind.isInstance(tree());
  }

  /** A simple or dotted name. */
  public boolean isName() {
    return is(IdentifierTree.class) || is(MemberSelectTree.class);
  }

  public SourceFile file() {
    return file;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public int line() {
    return file.lineAt(Math.max(0, start));
  }

  public String text() {
    return isWritten() ? file.text().substring(start, end) : "";
  }

  /** The root's parent is itself. */
  public Node parent() {
    return parent == null ? this : parent;
  }

  public List<Node> children() {
    return children;
  }

  /** From the parent up to the file's root. */
  public Stream<Node> ancestors() {
    return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
  }

  public Optional<Node> enclosing(Class<? extends Tree> kind) {
    return ancestors().filter(node -> node.is(kind)).findFirst();
  }

  public boolean contains(Node other) {
    return other == this || other.ancestors().anyMatch(node -> node == this);
  }

  /** This node and all below it, in the order of the text. */
  public Stream<Node> all() {
    List<Node> all = new ArrayList<>();
    addTo(all);
    return all.stream();
  }

  public Stream<Node> all(Class<? extends Tree> kind) {
    return all().filter(node -> node.is(kind));
  }

  private void addTo(List<Node> all) {
    all.add(this);
    children.forEach(child -> child.addTo(all));
  }

  /** What a name means or a declaration declares; for a call or {@code new}, what it runs. */
  public @Nullable Element element() {
    return code.trees.getElement(
        tree() instanceof MethodInvocationTree call
            ? new TreePath(path, call.getMethodSelect())
            : path);
  }

  public @Nullable TypeMirror type() {
    return code.trees.getTypeMirror(path);
  }

  /** Whether its type is the class of this name or extends it. */
  public boolean isA(String className) {
    return code.isA(type(), className);
  }

  /** Whether what it declares or names has this modifier. */
  public boolean has(Modifier modifier) {
    Element element = element();
    return element != null && element.getModifiers().contains(modifier);
  }

  /** The root of its file. */
  public Node root() {
    return parent == null ? this : parent.root();
  }

  /** The simple name that it declares, is or calls, resolved or not; else empty. */
  public String name() {
    Tree tree = tree() instanceof MethodInvocationTree call ? call.getMethodSelect() : tree();
    if (tree instanceof IdentifierTree name) {
      return name.getName().toString();
    }
    if (tree instanceof MemberSelectTree name) {
      return name.getIdentifier().toString();
    }
    if (tree instanceof MethodTree method) {
      return method.getName().toString();
    }
    if (tree instanceof VariableTree variable) {
      return variable.getName().toString();
    }
    return tree instanceof ClassTree type ? type.getSimpleName().toString() : "";
  }

  /** Whether it calls a method of one of these names that the class, or a subclass, declares. */
  public boolean calls(String className, String... methods) {
    if (!is(MethodInvocationTree.class) || !Arrays.asList(methods).contains(name())) {
      return false;
    }
    return element() instanceof ExecutableElement method
        && code.isA(Code.owner(method).asType(), className);
  }

  /** What stands before the dot of a call or a dotted name. */
  public Optional<Node> receiver() {
    Tree tree = tree() instanceof MethodInvocationTree call ? call.getMethodSelect() : tree();
    return tree instanceof MemberSelectTree name
        ? Optional.of(code.node(name.getExpression()))
        : Optional.empty();
  }

  /** Those of a call or {@code new}. */
  public List<Node> arguments() {
    List<? extends Tree> arguments =
        tree() instanceof MethodInvocationTree call
            ? call.getArguments()
            : tree() instanceof NewClassTree call ? call.getArguments() : List.of();
    return arguments.stream().map(code::node).toList();
  }

  /** The expression without its parentheses and casts. */
  public Node bare() {
    if (tree() instanceof ParenthesizedTree outer) {
      return code.node(outer.getExpression()).bare();
    }
    return tree() instanceof TypeCastTree outer ? code.node(outer.getExpression()).bare() : this;
  }

  /** The value of a literal, or of a constant that it names. */
  public Optional<Object> constant() {
    if (tree() instanceof LiteralTree literal) {
      return Optional.ofNullable(literal.getValue());
    }
    return isName() && element() instanceof VariableElement variable
        ? Optional.ofNullable(variable.getConstantValue())
        : Optional.empty();
  }

  @Override
  public String toString() {
    return text();
  }
}
