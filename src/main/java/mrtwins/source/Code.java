package mrtwins.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Compiled sources: their nodes, their errors, and who declares and uses what. */
public final class Code {
  public final Trees trees;
  public final Types types;
  public final Elements elements;
  public final List<CompileError> errors;

  /** The root node of each file. */
  public final List<Node> files = new ArrayList<>();

  private final IdentityHashMap<Tree, Node> nodes = new IdentityHashMap<>();
  private final Map<Element, Node> declarations = new HashMap<>();
  private final Map<Element, List<Node>> uses = new HashMap<>();
  private final Map<TypeElement, Set<String>> supertypes = new HashMap<>();

  Code(JavacTask task, Map<SourceFile, CompilationUnitTree> units, List<CompileError> errors) {
    this.trees = Trees.instance(task);
    this.types = task.getTypes();
    this.elements = task.getElements();
    this.errors = errors;
    units.forEach((file, unit) -> files.add(build(file, null, new TreePath(unit))));
    files.stream().flatMap(Node::all).forEach(this::index);
  }

  private Node build(SourceFile file, @Nullable Node parent, TreePath path) {
    Node node = new Node(this, file, parent, path);
    nodes.put(path.getLeaf(), node);
    path.getLeaf()
        .accept(
            new TreeScanner<@Nullable Void, @Nullable Void>() {
              @Override
              public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                // javac shares a tree among the variables of "int a, b".
                if (tree != null && !nodes.containsKey(tree)) {
                  node.adopt(build(file, node, new TreePath(path, tree)));
                }
                return null;
              }
            },
            null);
    return node;
  }

  private void index(Node node) {
    Element element = node.element();
    if (element == null) {
      return;
    }
    if (node.is(ClassTree.class) || node.is(MethodTree.class) || node.is(VariableTree.class)) {
      declarations.put(element, node);
    } else if (node.isName() || node.is(NewClassTree.class) || node.is(MemberReferenceTree.class)) {
      uses.computeIfAbsent(element, unused -> new ArrayList<>()).add(node);
    }
  }

  public Node node(Tree tree) {
    return requireNonNull(nodes.get(tree));
  }

  /** All nodes of a kind, in the order of the text. */
  public Stream<Node> all(Class<? extends Tree> kind) {
    return files.stream().flatMap(file -> file.all(kind));
  }

  public Optional<Node> declaration(@Nullable Element element) {
    return Optional.ofNullable(declarations.get(element));
  }

  /** The names, {@code new} expressions and method references that mean this element. */
  public List<Node> uses(@Nullable Element element) {
    return uses.getOrDefault(element, List.of());
  }

  /** Whether a type is the class of this name or extends it. Unresolved types are nothing. */
  public boolean isA(@Nullable TypeMirror type, String className) {
    return classOf(type).map(each -> supertypes(each).contains(className)).orElse(false);
  }

  /** The class of a type, or of a type variable's bound. */
  public Optional<TypeElement> classOf(@Nullable TypeMirror type) {
    if (type == null
        || (type.getKind() != TypeKind.DECLARED && type.getKind() != TypeKind.TYPEVAR)) {
      return Optional.empty();
    }
    return Optional.ofNullable((TypeElement) types.asElement(types.erasure(type)));
  }

  /** The names of a class and of all that it extends or implements, nearest first. */
  public Set<String> supertypes(TypeElement type) {
    Set<String> names = supertypes.get(type);
    if (names == null) {
      names = new LinkedHashSet<>(List.of(type.getQualifiedName().toString()));
      supertypes.put(type, names);
      for (TypeMirror parent : types.directSupertypes(type.asType())) {
        classOf(parent).map(this::supertypes).ifPresent(names::addAll);
      }
    }
    return names;
  }

  /** The type arguments that a type gives to one of its supertypes; none if it is raw. */
  public List<? extends TypeMirror> typeArguments(TypeMirror type, String supertype) {
    if (type instanceof DeclaredType declared
        && declared.asElement().toString().equals(supertype)) {
      return declared.getTypeArguments();
    }
    return types.directSupertypes(type).stream()
        .filter(parent -> isA(parent, supertype))
        .map(parent -> typeArguments(parent, supertype))
        .filter(arguments -> !arguments.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** The class that declares a method, constructor or field. */
  public static TypeElement owner(Element member) {
    return (TypeElement) requireNonNull(member.getEnclosingElement());
  }

  /** The methods that this one overrides or implements, at any depth. */
  public List<ExecutableElement> overridden(ExecutableElement method) {
    TypeElement owner = owner(method);
    return supertypes(owner).stream()
        .skip(1)
        .map(elements::getTypeElement)
        .filter(Objects::nonNull)
        .flatMap(parent -> ElementFilter.methodsIn(parent.getEnclosedElements()).stream())
        .filter(
            other ->
                other.getSimpleName().equals(method.getSimpleName())
                    && elements.overrides(method, other, owner))
        .toList();
  }
}
