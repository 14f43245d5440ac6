package mrtwins.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import mrtwins.source.Code;
import mrtwins.source.Finding;
import mrtwins.source.Node;

/** What all rules look at, gathered once, and where they report. */
final class Survey {
  final Code code;
  final List<Node> classes;

  /** Calls of methods and constructors. */
  final List<Node> calls;

  /** Jobs and configurations, once for each way that a driver comes to them. */
  final List<Value> values = new ArrayList<>();

  private final Map<List<Object>, Finding> findings = new LinkedHashMap<>();
  private final Map<Node, Set<Api>> apis = new HashMap<>();

  Survey(Code code) {
    this.code = code;
    classes = code.all(ClassTree.class).toList();
    calls = code.all(ExpressionTree.class).filter(Syntax::isCall).filter(Node::isWritten).toList();
    Callees callees = new Callees(code);
    Set<Node> entered = new HashSet<>();
    for (Node method : callees.outermostFirst()) {
      if (!entered.contains(method)) {
        Walk walk = new Walk(callees);
        values.addAll(walk.from(method));
        entered.addAll(walk.entered);
      }
    }
  }

  /** Only the first finding of an id on a line counts. */
  void report(Node place, String id, String message) {
    Finding finding = new Finding(place.is(MethodTree.class) ? header(place) : place, id, message);
    findings.putIfAbsent(List.of(finding.file(), finding.line(), id), finding);
  }

  /** A method starts at its annotations, but is looked for at its name. */
  private static Node header(Node method) {
    return method.children().stream()
        .filter(child -> !child.is(ModifiersTree.class))
        .findFirst()
        .orElse(method);
  }

  Collection<Finding> findings() {
    return findings.values();
  }

  List<Value> modernJobs() {
    return values.stream().filter(Value::isNewJob).toList();
  }

  List<Node> classesThatAre(String... names) {
    return classes.stream().filter(type -> Stream.of(names).anyMatch(type::isA)).toList();
  }

  /** The methods among the sources that are, or override, one of a library's class. */
  List<Node> implementations(String className, String name) {
    return classesThatAre(className).stream()
        .flatMap(type -> Syntax.methods(type).stream())
        .filter(
            method ->
                method.name().equals(name)
                    && method.element() instanceof ExecutableElement element
                    && code.overridden(element).stream()
                        .anyMatch(
                            parent ->
                                Code.owner(parent).getQualifiedName().contentEquals(className)))
        .toList();
  }

  /** The declarations of a class and its supertypes, as far as they are among the sources. */
  List<Node> hierarchy(TypeElement type) {
    return code.supertypes(type).stream()
        .flatMap(name -> code.declaration(code.elements.getTypeElement(name)).stream())
        .toList();
  }

  /** The API of the class around a place; else the only one of its method, file or tree. */
  Optional<Api> apiAt(Node place) {
    Optional<Api> ofTask =
        place
            .ancestors()
            .filter(outer -> outer.is(ClassTree.class))
            .flatMap(type -> Api.ofClass(type).stream())
            .findFirst();
    if (ofTask.isPresent()) {
      return ofTask;
    }
    Set<Api> used =
        place
            .ancestors()
            .filter(outer -> outer.is(MethodTree.class) || outer.is(CompilationUnitTree.class))
            .map(this::apisIn)
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElseGet(
                () ->
                    code.files.stream()
                        .flatMap(file -> apisIn(file).stream())
                        .collect(Collectors.toSet()));
    return used.size() == 1 ? used.stream().findFirst() : Optional.empty();
  }

  boolean isIn(Api api, Node place) {
    return apiAt(place).equals(Optional.of(api));
  }

  private Set<Api> apisIn(Node scope) {
    return apis.computeIfAbsent(scope, Api::usedIn);
  }
}
