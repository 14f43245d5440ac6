package mrtwins.migrate;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.FreshNames;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.edit.Tries;
import mrtwins.migrate.model.Legacy;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.CompileError;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Modern calls throw more. A method declares that if it and its callers may; otherwise the
 * statement wraps it, and keeps the thread's interrupt flag.
 */
final class Exceptions {
  private static final String IO = "java.io.IOException";
  private static final String INTERRUPTED = "java.lang.InterruptedException";
  private static final List<String> KINDS =
      List.of(IO, INTERRUPTED, "java.lang.ClassNotFoundException");

  private final Code code;
  private final Set<SourceFile> files;
  private final Map<Element, Set<String>> added = new LinkedHashMap<>();
  private final Map<Node, Set<String>> wrapped = new LinkedHashMap<>();

  private final Set<Element> muted = new HashSet<>();

  Exceptions(Code code, List<Node> roots) {
    this.code = code;
    this.files = roots.stream().map(Node::file).collect(Collectors.toSet());
    roots.stream()
        .flatMap(root -> root.all(MethodTree.class))
        .filter(this::mayNoLongerThrow)
        .forEach(method -> muted.add(requireNonNull(method.element())));
    for (String kind : KINDS) {
      roots.stream()
          .flatMap(Node::all)
          .filter(node -> raises(node, kind))
          .forEach(node -> meet(node, kind));
    }
  }

  /** Some modern methods, such as TextInputFormat's createRecordReader, throw nothing. */
  private boolean mayNoLongerThrow(Node node) {
    return node.element() instanceof ExecutableElement method
        && !method.getThrownTypes().isEmpty()
        && code.overridden(method).stream()
            .anyMatch(
                parent ->
                    parent.getThrownTypes().isEmpty()
                        && Code.owner(parent).toString().startsWith(ClassMap.MODERN));
  }

  private static boolean raises(Node node, String kind) {
    if (node.tree() instanceof ThrowTree statement) {
      return statement.getExpression() instanceof NewClassTree
          && Legacy.isExactly(node.children().get(0).type(), kind);
    }
    return (node.is(MethodInvocationTree.class) || node.is(NewClassTree.class))
        && node.element() instanceof ExecutableElement method
        && method.getThrownTypes().stream().anyMatch(thrown -> Legacy.isExactly(thrown, kind));
  }

  private void meet(Node call, String kind) {
    if (isHandled(call, kind)) {
      return;
    }
    Optional<Node> method = owner(call).filter(node -> node.is(MethodTree.class));
    if (method.isPresent()
        && mayDeclare((ExecutableElement) requireNonNull(method.get().element()), kind)
        && (!isCaught(call, IO) || declares(method.get().element(), IO))) {
      declare((ExecutableElement) requireNonNull(method.get().element()), kind);
    } else {
      call.ancestors()
          .filter(Exceptions::isWrappable)
          .findFirst()
          .or(() -> Optional.of(call))
          .ifPresent(
              place -> wrapped.computeIfAbsent(place, unused -> new LinkedHashSet<>()).add(kind));
    }
  }

  private static boolean isWrappable(Node node) {
    return (node.is(StatementTree.class)
            && (node.parent().is(BlockTree.class) || node.parent().is(CaseTree.class)))
        || node.is(LambdaExpressionTree.class)
        || (node.is(VariableTree.class) && node.parent().is(ClassTree.class));
  }

  private static Optional<Node> owner(Node node) {
    return node.ancestors().filter(Exceptions::isOwner).findFirst();
  }

  private static boolean isOwner(Node node) {
    return node.is(MethodTree.class)
        || node.is(LambdaExpressionTree.class)
        || node.is(ClassTree.class);
  }

  private boolean isHandled(Node node, String kind) {
    return isCaught(node, kind)
        || owner(node)
            .filter(
                owner ->
                    declares(
                        owner.is(LambdaExpressionTree.class)
                            ? functionalMethod(owner)
                            : owner.element(),
                        kind))
            .isPresent();
  }

  private boolean isCaught(Node node, String kind) {
    for (Node inner = node; !isOwner(inner) && inner.parent() != inner; inner = inner.parent()) {
      if (inner.parent().tree() instanceof TryTree attempt
          && !inner.is(CatchTree.class)
          && attempt.getFinallyBlock() != inner.tree()
          && attempt.getCatches().stream()
              .flatMap(clause -> code.node(clause.getParameter().getType()).all())
              .anyMatch(type -> type.isName() && covers(type.type(), kind))) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Element functionalMethod(Node lambda) {
    return code.classOf(lambda.type()).stream()
        .flatMap(type -> ElementFilter.methodsIn(code.elements.getAllMembers(type)).stream())
        .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
        .findFirst()
        .orElse(null);
  }

  private boolean declares(@Nullable Element element, String kind) {
    return element instanceof ExecutableElement method
        && !muted.contains(method)
        && (added.getOrDefault(method, Set.of()).contains(kind)
            || method.getThrownTypes().stream().anyMatch(thrown -> covers(thrown, kind)));
  }

  private boolean covers(@Nullable TypeMirror declared, String kind) {
    return declared != null
        && declared.getKind() == TypeKind.DECLARED
        && code.types.isSubtype(code.elements.getTypeElement(kind).asType(), declared);
  }

  /** Its callers and the methods that it overrides must all be ours to change. */
  private boolean mayDeclare(ExecutableElement method, String kind) {
    if (declares(method, kind)) {
      return true;
    }
    List<ExecutableElement> parents = code.overridden(method);
    boolean expected =
        !parents.isEmpty()
            || !method.getThrownTypes().isEmpty()
            || method.getModifiers().contains(Modifier.PRIVATE)
            || kind.equals(IO)
            || declares(method, IO)
            || method.getSimpleName().contentEquals("main");
    return expected
        && code.declaration(method)
            .filter(node -> files.contains(node.file()) && node.isWritten())
            .isPresent()
        && parents.stream().allMatch(parent -> mayDeclare(parent, kind))
        && code.uses(method).stream().allMatch(use -> isHandled(use, kind) || isOursToChange(use));
  }

  private boolean isOursToChange(Node use) {
    return files.contains(use.file())
        && use.isWritten()
        && !use.is(MemberReferenceTree.class)
        && use.enclosing(BlockTree.class).isPresent()
        && !Blocks.isConstructorCall(use.parent());
  }

  private void declare(ExecutableElement method, String kind) {
    if (!declares(method, kind)) {
      added.computeIfAbsent(method, unused -> new LinkedHashSet<>()).add(kind);
      code.overridden(method).forEach(parent -> declare(parent, kind));
      code.uses(method).forEach(use -> meet(use, kind));
    }
  }

  void write(Edits edits) {
    Signatures signatures = new Signatures(edits);
    muted.forEach(method -> signatures.removeThrown(code.declaration(method).orElseThrow()));
    added.forEach(
        (method, kinds) ->
            signatures.addThrown(
                code.declaration(method).orElseThrow(),
                kinds.stream().map(ClassNames::mark).toList()));
    TrySpans.of(wrapped)
        .forEach(
            (span, kinds) ->
                new Tries(edits)
                    .surround(span.first(), span.last(), handlers(span.first(), kinds)));
    for (CompileError error : code.errors) {
      if (error.code().equals("compiler.err.except.never.thrown.in.try")) {
        code.all(CatchTree.class)
            .filter(
                clause -> clause.start() == error.position() && clause.file().equals(error.file()))
            .forEach(new Tries(edits)::removeFromTry);
      }
    }
  }

  private String handlers(Node place, Set<String> kinds) {
    String name = new FreshNames().forCatch(place);
    Node inside =
        place.is(LambdaExpressionTree.class)
            ? place.children().get(place.children().size() - 1)
            : place;
    String wrapper = Edits.code(isHandled(inside, IO) ? "#IOException" : "IllegalStateException");
    return kinds.stream()
        .map(
            kind ->
                Edits.code(
                    " catch (%s %s) {%s\n\tthrow new %s(%2$s);\n}",
                    ClassNames.mark(kind),
                    name,
                    kind.equals(INTERRUPTED) ? "\n\tThread.currentThread().interrupt();" : "",
                    kind.equals(IO) ? Edits.code("#UncheckedIOException") : wrapper))
        .collect(Collectors.joining());
  }
}
