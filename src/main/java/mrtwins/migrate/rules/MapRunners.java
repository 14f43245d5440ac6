package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/**
 * A map runner becomes a Mapper that overrides {@code run}. If it drives the job's mapper, it
 * extends that.
 */
final class MapRunners {
  private static final String ID = "map-runner-ignored";

  private MapRunners() {}

  static void apply(Port port) {
    for (Node call : port.calls(Legacy.JOB_CONF, "setMapRunnerClass")) {
      Optional<Node> runner = classNamedBy(call.arguments().get(0));
      if (runner.isEmpty()) {
        boolean threads = call.text().contains("MultithreadedMapRunner");
        port.refuse(
            call,
            threads ? "multithreaded-instances" : ID,
            threads
                ? "Modern threads each get a mapper of their own, so shared state must be reworked."
                : "The runner is not a class literal of these sources.");
      }
    }
    port.classes(Legacy.MAP_RUNNABLE).forEach(runner -> port(port, runner));
  }

  private static Optional<Node> classNamedBy(Node literal) {
    return literal.name().equals("class")
        ? literal.receiver().flatMap(type -> literal.code.declaration(type.element()))
        : Optional.empty();
  }

  private static void port(Port port, Node runner) {
    List<Node> settings =
        port.calls(Legacy.JOB_CONF, "setMapRunnerClass").stream()
            .filter(call -> classNamedBy(call.arguments().get(0)).equals(Optional.of(runner)))
            .toList();
    List<Node> mapperSettings =
        settings.stream()
            .flatMap(setting -> JobSetup.of(port.flow, setting).settings("setMapperClass").stream())
            .toList();
    boolean drivesMapper =
        runner.isA(Legacy.name("MapRunner"))
            || runner.all().anyMatch(node -> node.calls(Legacy.JOB_CONF, "getMapperClass"));
    Set<Optional<Node>> mappers =
        mapperSettings.stream()
            .map(call -> classNamedBy(call.arguments().get(0)))
            .collect(Collectors.toSet());
    boolean hosted =
        port.survey.tasks.of(runner).filter(task -> task.shape() == Task.Shape.HOST).isPresent();
    if ((Tasks.parent(runner).isPresent() && !hosted)
        || (drivesMapper
            && (hosted || mappers.size() > 1 || mappers.contains(Optional.<Node>empty())))) {
      port.refuse(
          runner,
          ID,
          runner.name()
              + " would have to extend the mapper that it drives, which is not one class of these sources.");
      return;
    }
    mapperSettings.stream().distinct().forEach(port::removeCall);
    settings.forEach(call -> CallTable.rename(port, call, "setMapperClass"));
    Hooks.methods(runner, Hook.RUN)
        .forEach(run -> retypeInput(port, Signatures.parameters(run).get(0), new HashSet<>()));
    if (hosted) {
      return;
    }
    if (Tasks.superclassName(runner).equals(Tasks.CONFIGURED)) {
      Configurables.replaceConfigured(port, runner);
    }
    ExtendedTasks.dropTaskInterfaces(port, runner);
    Header.superclassOf(runner).ifPresent(port::drop);
    Optional<Node> mapper =
        mappers.stream().flatMap(Optional::stream).filter(unused -> drivesMapper).findFirst();
    port.header(runner)
        .extend(
            mapper
                .map(
                    type ->
                        type.parent() == runner.parent()
                            ? type.name()
                            : ClassNames.of((TypeElement) requireNonNull(type.element())))
                .orElse(Task.Role.MAPPER.modernType(Task.Role.MAPPER.typeNames(runner))));
    runner
        .all(MethodInvocationTree.class)
        .filter(
            call -> Legacy.isMember(call.element()) && call.calls(Legacy.MAP_RUNNABLE, "configure"))
        .toList()
        .forEach(port::removeCall);
    boolean drivesItself = drivesMapper && becomeMapper(port, runner);
    Hooks.methods(runner, Hook.RUN).forEach(run -> openRun(port, run, drivesItself));
  }

  /** The runner's input is now its context, wherever it is passed or kept. */
  private static void retypeInput(Port port, Node variable, Set<Node> seen) {
    if (variable.is(VariableTree.class) && seen.add(variable)) {
      Signatures.declaredType(variable)
          .filter(
              type ->
                  type.is(ParameterizedTypeTree.class)
                      && Legacy.isExactly(type.type(), Legacy.READER))
          .ifPresent(
              type ->
                  port.rewrite(
                      type,
                      "#MapContext<%s, %s, ?, ?>",
                      type.children().get(1),
                      type.children().get(2)));
      port.uses(variable).stream()
          .flatMap(use -> port.flow.target(use).slot().flatMap(port.code::declaration).stream())
          .forEach(next -> retypeInput(port, next, seen));
    }
  }

  /** What it asked of the mapper it now asks of itself. Tells whether it asked anything. */
  private static boolean becomeMapper(Port port, Node runner) {
    List<Node> calls =
        runner
            .all(MethodInvocationTree.class)
            .filter(
                call ->
                    call.name().matches("map|close")
                        && call.receiver().filter(each -> each.isA(Legacy.MAPPER)).isPresent())
            .toList();
    for (Node call : calls) {
      Optional<String> context = port.hookAround(call).map(port::contextOf);
      if (context.isEmpty()) {
        port.refuse(call, ID, "The mapper is driven from outside run.");
      } else if (call.name().equals("map")) {
        port.rewrite(
            call,
            "map(%s, %s, %s)",
            call.arguments().get(0),
            call.arguments().get(1),
            context.get());
      } else {
        port.rewrite(call, "cleanup(%s)", context.get());
      }
    }
    for (Node variable :
        runner.all(VariableTree.class).filter(each -> each.isA(Legacy.MAPPER)).toList()) {
      port.uses(variable).stream()
          .filter(Flow::isAssigned)
          .forEach(use -> port.remove(use.parent().parent()));
      port.remove(variable);
    }
    return !calls.isEmpty();
  }

  private static void openRun(Port port, Node run, boolean setsUpMapper) {
    String context = port.contextOf(run);
    Node body = Signatures.body(run).orElseThrow();
    if (setsUpMapper) {
      port.blocks.prepend(body, "setup(%s);", context);
    }
    for (Node configure : Hooks.methods(run.parent(), Hook.SETUP).filter(port::isLive).toList()) {
      if (Signatures.body(configure).orElseThrow().children().stream().noneMatch(port::isLive)) {
        port.remove(configure);
      } else {
        port.makePlain(configure);
        port.later(
            () ->
                port.blocks.prepend(
                    body,
                    "configure(%s);",
                    Configurables.argumentFor(port, configure, context, Form.MAP_TASK)));
      }
    }
  }
}
