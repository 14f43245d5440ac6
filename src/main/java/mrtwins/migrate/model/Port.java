package mrtwins.migrate.model;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.FreshNames;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.edit.Signatures;
import mrtwins.source.Code;
import mrtwins.source.Finding;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** One attempt at porting some of a tree's files: what the rules read, and what they write. */
public final class Port {
  /** Why a node cannot be ported safely, or something to know about it. */
  private record Remark(Node place, String id, String message) {}

  public final Survey survey;
  public final Code code;
  public final Flow flow;
  public final List<Node> files;
  public final Edits edits;
  public final Blocks blocks;
  public final Signatures signatures;
  public final FreshNames names = new FreshNames();
  public final Forms forms;
  public final SupportClasses support = new SupportClasses();

  private final Set<SourceFile> ported;
  private final Map<Class<? extends Tree>, List<Node>> byKind = new HashMap<>();
  private final Map<String, List<Node>> callsByName;
  private final Set<Node> dropped = new HashSet<>();
  private final Set<Node> claimed = new HashSet<>();
  private final Map<Node, Header> headers = new LinkedHashMap<>();
  private final Map<Node, String> contexts = new HashMap<>();
  private final List<Runnable> postponed = new ArrayList<>();
  private final List<Remark> obstacles = new ArrayList<>();
  private final List<Remark> notes = new ArrayList<>();

  public Port(Survey survey, List<Node> files) {
    this.survey = survey;
    this.code = survey.code;
    this.flow = survey.flow;
    this.files = files;
    this.ported = files.stream().map(Node::file).collect(Collectors.toSet());
    this.edits = new Edits(code);
    this.blocks = new Blocks(edits);
    this.signatures = new Signatures(edits);
    this.callsByName = all(MethodInvocationTree.class).collect(Collectors.groupingBy(Node::name));
    this.forms = new Forms(this);
  }

  public boolean includes(Node node) {
    return ported.contains(node.file());
  }

  /** The nodes of a kind that no rule has dropped. */
  public Stream<Node> all(Class<? extends Tree> kind) {
    return byKind
        .computeIfAbsent(
            kind,
            unused ->
                files.stream().flatMap(root -> root.all(kind)).filter(Node::isWritten).toList())
        .stream()
        .filter(this::isLive);
  }

  /** Those that no rule has dealt with. */
  public Stream<Node> open(Class<? extends Tree> kind) {
    return all(kind).filter(this::isOpen);
  }

  /** The open calls of a class's methods. */
  public List<Node> calls(String className, String... methods) {
    return Stream.of(methods)
        .flatMap(name -> callsByName.getOrDefault(name, List.of()).stream())
        .filter(call -> call.calls(className, methods) && isOpen(call))
        .toList();
  }

  public List<Node> classes(String supertype) {
    return all(ClassTree.class).filter(type -> type.isA(supertype)).toList();
  }

  public List<Task> tasks(Task.Shape shape) {
    return survey
        .tasks
        .all()
        .filter(task -> task.shape() == shape && task.classes().stream().anyMatch(this::includes))
        .toList();
  }

  public List<Node> uses(Node declaration) {
    return code.uses(declaration.element()).stream()
        .filter(use -> includes(use) && isLive(use))
        .toList();
  }

  public boolean isLive(Node node) {
    return dropped.isEmpty()
        || (!dropped.contains(node) && node.ancestors().noneMatch(dropped::contains));
  }

  public boolean isOpen(Node node) {
    return !claimed.contains(node) && isLive(node);
  }

  /** The node will not be in the result. */
  public void drop(Node node) {
    dropped.add(node);
  }

  /** A rule has dealt with the node itself; its parts are still open. */
  public void claim(Node node) {
    claimed.add(node);
  }

  /** Replaces a node, and drops those of its parts that the new code does not quote. */
  public void rewrite(Node node, String template, Object... arguments) {
    String code = Edits.code(template, arguments);
    claim(node);
    dropUnquoted(node, code);
    edits.replace(node, "%s", code);
  }

  private boolean dropUnquoted(Node node, String code) {
    boolean anyKept = false;
    for (Node child : node.children()) {
      if (code.contains(Edits.code("%s", child)) || dropUnquoted(child, code)) {
        anyKept = true;
      } else {
        drop(child);
      }
    }
    return anyKept;
  }

  public void remove(Node statementOrMember) {
    drop(statementOrMember);
    blocks.remove(statementOrMember);
  }

  /** Removes the statement that is this call. */
  public void removeCall(Node call) {
    if (call.parent().is(ExpressionStatementTree.class)) {
      remove(call.parent());
    } else {
      refuse(
          call,
          "no-twin",
          call.name() + " has no modern form, and is not a statement that could go.");
    }
  }

  /** For a method that will override nothing. */
  public void makePlain(Node method) {
    claim(method);
    Signatures.annotation(method, "java.lang.Override")
        .filter(this::isLive)
        .ifPresent(this::remove);
  }

  public Header header(Node type) {
    return headers.computeIfAbsent(type, Header::new);
  }

  /** Takes a written supertype out of its class's header. */
  public void dropSupertype(Node written) {
    Header header = header(written.parent());
    if (Header.superclassOf(written.parent()).equals(Optional.of(written))) {
      header.extend("");
    }
    header.removeInterface(written);
    drop(written.is(ParameterizedTypeTree.class) ? written.children().get(0) : written);
    claim(written);
  }

  /** The name of the context parameter that a hook gets. */
  public String contextOf(Node hook) {
    return contexts.computeIfAbsent(
        hook,
        unused -> {
          List<Node> parameters = Signatures.parameters(hook);
          Set<@Nullable Element> vanishing =
              parameters.stream()
                  .filter(each -> each.isA(Legacy.COLLECTOR) || each.isA(Legacy.REPORTER))
                  .map(Node::element)
                  .collect(Collectors.toSet());
          return names.within(hook, vanishing, "context", "taskContext");
        });
  }

  /** The nearest hook around a node. */
  public Optional<Node> hookAround(Node node) {
    return node.ancestors()
        .filter(method -> method.is(MethodTree.class) && survey.hooks.of(method).isPresent())
        .findFirst();
  }

  /** Runs once all rules have dropped what they will, and the forms are settled. */
  public void later(Runnable step) {
    postponed.add(step);
  }

  public void runPostponed() {
    postponed.forEach(Runnable::run);
  }

  public void finish() {
    headers.values().forEach(header -> header.write(edits));
    blocks.finish();
  }

  /** Leaves the node's file, and all that is tied to it, as it is. */
  public void refuse(Node place, String id, String reason) {
    claim(place);
    obstacles.add(new Remark(place, id, reason));
  }

  public void note(Node place, String id, String message) {
    notes.add(new Remark(place, id, message));
  }

  public Map<SourceFile, Set<Finding>> obstacles() {
    return obstacles.stream()
        .filter(each -> isLive(each.place))
        .collect(
            Collectors.groupingBy(
                each -> each.place.file(), Collectors.mapping(Port::finding, Collectors.toSet())));
  }

  public List<Finding> notes() {
    return notes.stream().map(Port::finding).distinct().sorted().toList();
  }

  private static Finding finding(Remark remark) {
    return new Finding(remark.place, remark.id, remark.message);
  }
}
