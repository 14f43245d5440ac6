package mrtwins.migrate.model;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.edit.Blocks;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Finds the tasks of a tree, and the shape that each takes. */
public final class Tasks {
  public static final String TOOL = "org.apache.hadoop.util.Tool";
  public static final String CONFIGURED = "org.apache.hadoop.conf.Configured";

  private final Code code;
  private final Map<Node, Task> byClass = new LinkedHashMap<>();

  Tasks(Code code) {
    this.code = code;
    Map<Node, List<Node>> byRoot = new LinkedHashMap<>();
    code.all(ClassTree.class)
        .filter(type -> type.tree().getKind() == Tree.Kind.CLASS)
        .forEach(
            type ->
                byRoot
                    .computeIfAbsent(
                        lineage(type).reduce((lower, upper) -> upper).orElse(type),
                        unused -> new ArrayList<>())
                    .add(type));
    byRoot.forEach(
        (root, all) -> {
          List<Node> classes =
              all.stream()
                  .filter(type -> !Task.Role.of(type).isEmpty())
                  .flatMap(Tasks::lineage)
                  .distinct()
                  .toList();
          if (!classes.isEmpty()) {
            Task task = new Task(root, classes, shape(root, classes, all.size() > classes.size()));
            classes.forEach(type -> byClass.put(type, task));
          }
        });
  }

  /** A class and its superclasses, as far as they are among the sources. */
  public static Stream<Node> lineage(Node type) {
    return Stream.iterate(
            Optional.of(type), Optional::isPresent, each -> each.flatMap(Tasks::parent))
        .map(Optional::orElseThrow);
  }

  public static Optional<Node> parent(Node type) {
    return superclass(type).flatMap(type.code::declaration);
  }

  public static Optional<TypeElement> superclass(Node type) {
    return type.element() instanceof TypeElement element
        ? type.code.classOf(element.getSuperclass())
        : Optional.empty();
  }

  public static String superclassName(Node type) {
    return superclass(type).map(TypeElement::toString).orElse("");
  }

  private Task.Shape shape(Node root, List<Node> classes, boolean hasOtherHeirs) {
    if (classes.stream().anyMatch(Tasks::isAlsoAnotherComponent)) {
      return Task.Shape.HOST;
    }
    String parent = superclassName(root);
    boolean replaceableParent =
        parent.equals("java.lang.Object")
            || parent.equals(Legacy.BASE)
            || parent.equals(CONFIGURED);
    boolean oneJob =
        Task.rolesOf(classes).size() == 1 && classes.stream().noneMatch(type -> type.isA(TOOL));
    if (oneJob && !hasOtherHeirs && (replaceableParent || Legacy.isClass(parent))) {
      return Task.Shape.EXTEND;
    }
    return classes.size() == 1
            && !hasOtherHeirs
            && replaceableParent
            && !root.isA(Legacy.MAP_RUNNABLE)
            && canSplit(root)
        ? Task.Shape.SPLIT
        : Task.Shape.HOST;
  }

  /** Such a class needs its one superclass for that. */
  public static boolean isAlsoAnotherComponent(Node type) {
    return Stream.of("Partitioner", "InputFormat", "OutputFormat")
        .map(Legacy::name)
        .anyMatch(type::isA);
  }

  /** Whether the members that the tasks need are as good in another class. */
  private boolean canSplit(Node type) {
    if (!((ClassTree) type.tree()).getTypeParameters().isEmpty()) {
      return false;
    }
    List<Node> members = Blocks.members(type);
    Set<Node> moving = new HashSet<>();
    Task.Role.of(type).forEach(role -> moving.addAll(membersFor(type, role)));
    boolean calledFromOutside =
        moving.stream()
            .filter(member -> isHookByName(member))
            .flatMap(hook -> code.uses(hook.element()).stream())
            .findAny()
            .isPresent();
    boolean setUpElsewhere =
        members.stream()
            .filter(member -> member.is(BlockTree.class) || member.name().matches("<init>|setConf"))
            .flatMap(Node::all)
            .anyMatch(
                node ->
                    node.isName()
                        && code.declaration(node.element()).filter(moving::contains).isPresent());
    boolean sharesThis =
        moving.stream()
            .flatMap(Node::all)
            .anyMatch(
                node ->
                    node.isName()
                        && node.name().equals("this")
                        && !(node.is(IdentifierTree.class)
                            && node.parent().is(MemberSelectTree.class)));
    boolean declaredTogether =
        members.stream().map(Node::start).distinct().count() < members.size();
    boolean asksForSplit =
        Task.Role.of(type).size() > 1
            && Tasks.membersFor(type, Task.Role.REDUCER).stream()
                .flatMap(Node::all)
                .anyMatch(
                    node ->
                        node.constant()
                            .filter(key -> key.toString().contains("map.input."))
                            .isPresent());
    return !asksForSplit
        && !calledFromOutside
        && !setUpElsewhere
        && !sharesThis
        && !declaredTogether;
  }

  private static boolean isHookByName(Node member) {
    return member.element() instanceof ExecutableElement method
        && Stream.of(Hook.MAP, Hook.REDUCE, Hook.SETUP, Hook.CLEANUP)
            .anyMatch(hook -> hook.fits(method));
  }

  /** The instance members that a role's methods reach, in the order of the text. */
  public static List<Node> membersFor(Node type, Task.Role role) {
    return reached(
        type,
        member ->
            member.element() instanceof ExecutableElement method
                && Stream.of(role.hook, Hook.SETUP, Hook.CLEANUP)
                    .anyMatch(hook -> hook.fits(method)));
  }

  /** Those picked, and the instance members that they use, directly or not. */
  public static List<Node> reached(Node type, Predicate<Node> picked) {
    List<Node> members = Blocks.members(type);
    Set<Node> reached = new HashSet<>();
    Deque<Node> pending =
        members.stream().filter(picked).collect(Collectors.toCollection(ArrayDeque::new));
    while (!pending.isEmpty()) {
      Node member = pending.pop();
      if (reached.add(member)) {
        member
            .all()
            .filter(Node::isName)
            .map(Node::element)
            .filter(element -> element != null && !element.getModifiers().contains(Modifier.STATIC))
            .flatMap(element -> type.code.declaration(element).stream())
            .filter(members::contains)
            .forEach(pending::add);
      }
    }
    return members.stream().filter(reached::contains).toList();
  }

  public Stream<Task> all() {
    return byClass.values().stream().distinct();
  }

  public Optional<Task> of(Node type) {
    return Optional.ofNullable(byClass.get(type));
  }
}
