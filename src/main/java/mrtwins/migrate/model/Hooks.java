package mrtwins.migrate.model;

import com.sun.source.tree.MethodTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Header;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Tells which methods become which {@link Hook}. */
public final class Hooks {
  private final Code code;
  private final Tasks tasks;
  private final Map<ExecutableElement, Optional<Hook>> known = new HashMap<>();

  Hooks(Code code, Tasks tasks) {
    this.code = code;
    this.tasks = tasks;
  }

  /** For a declaration or a call. A library's own configure and close are none. */
  public Optional<Hook> of(Node node) {
    return node.element() instanceof ExecutableElement method ? of(method) : Optional.empty();
  }

  public Optional<Hook> of(ExecutableElement method) {
    return known.computeIfAbsent(
        method,
        unused ->
            Stream.of(Hook.values())
                .filter(hook -> hook.fits(method) && applies(hook, method))
                .findFirst());
  }

  private boolean applies(Hook hook, ExecutableElement method) {
    TypeElement owner = Code.owner(method);
    Optional<Node> type = code.declaration(owner);
    if (hook == Hook.COMBINED_READER) {
      return type.isPresent()
          && code.isA(owner.asType(), hook.owner)
          && Legacy.isExactly(
              method.getParameters().get(0).asType(), Legacy.name("lib.CombineFileSplit"));
    }
    if (!hook.isOfTask() || type.isEmpty()) {
      return hook != Hook.SETUP
          && hook != Hook.CLEANUP
          && code.isA(owner.asType(), hook.owner)
          && isOrOverridesLegacy(method);
    }
    Optional<Task> task = tasks.of(type.get()).filter(found -> found.shape() != Task.Shape.HOST);
    if (hook == Hook.SETUP || hook == Hook.CLEANUP) {
      return task.isPresent() && !keepsItsName(task.get(), hook);
    }
    return task.isPresent() && (isOrOverridesLegacy(method) || Task.Role.of(type.get()).isEmpty());
  }

  private boolean isOrOverridesLegacy(ExecutableElement method) {
    return Legacy.isMember(method) || code.overridden(method).stream().anyMatch(Legacy::isMember);
  }

  /** A task's own configure or close methods. */
  public static List<Node> methods(Task task, Hook hook) {
    return task.classes().stream().flatMap(type -> methods(type, hook)).toList();
  }

  public static Stream<Node> methods(Node type, Hook hook) {
    return Blocks.members(type).stream()
        .filter(
            member -> member.element() instanceof ExecutableElement method && hook.fits(method));
  }

  /**
   * Whether others than Hadoop need a task's configure or close, so that setup or cleanup must call
   * it.
   */
  public boolean keepsItsName(Task task, Hook hook) {
    if (task.root().isA(Legacy.MAP_RUNNABLE)) {
      return true;
    }
    List<Node> methods = methods(task, hook);
    boolean calledByOthers =
        methods.stream()
            .flatMap(method -> code.uses(method.element()).stream())
            .anyMatch(
                use ->
                    !use.text().startsWith("super")
                        || use.enclosing(MethodTree.class).filter(methods::contains).isEmpty());
    boolean promisedToOthers =
        task.classes().stream()
            .flatMap(type -> Header.interfacesOf(type).stream())
            .flatMap(written -> code.classOf(written.type()).stream())
            .filter(type -> !Legacy.isClass(type))
            .flatMap(type -> ElementFilter.methodsIn(code.elements.getAllMembers(type)).stream())
            .anyMatch(hook::fits);
    return calledByOthers || promisedToOthers;
  }
}
