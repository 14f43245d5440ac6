package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * A failed job must still throw. And since a Job runs once and is changed by running, a copy runs
 * wherever the JobConf is used again.
 */
final class JobRuns {
  private static final int HELPERS_FOLLOWED = 3;

  private JobRuns() {}

  static void apply(Port port) {
    port.calls(Legacy.JOB_CLIENT, "runJob", "submitJob").forEach(call -> port(port, call));
  }

  private static void port(Port port, Node call) {
    Node conf = call.arguments().get(0);
    Optional<Node> statement = Blocks.statementOf(call);
    if (statement.isEmpty() || !conf.isA(Legacy.JOB_CONF)) {
      port.refuse(
          call,
          "failure-returns-false",
          "Give " + call.name() + " a statement of its own, with a JobConf.");
      return;
    }
    port.claim(call);
    call.children().stream().filter(child -> child != conf).forEach(port::drop);
    port.forms.allowCopy(conf);
    boolean last = isLastUse(port, conf, call, new HashSet<>());
    String job =
        last
            ? port.forms.as(conf, Form.JOB)
            : Edits.code("#Job.getInstance(%s)", port.forms.as(conf, Form.CONFIGURATION));
    if (!last && conf.isName()) {
      port.flow.slotOf(conf).ifPresent(slot -> port.forms.raise(slot, Form.JOB));
    }
    Node parent = call.parent();
    if (parent.is(ExpressionStatementTree.class)
        && (call.name().equals("runJob") || conf.isName())) {
      port.blocks.replace(parent, run(call, job));
    } else if (parent.is(VariableTree.class)
        && last
        && conf.isName()
        && port.flow.valuesOf(requireNonNull(parent.element())).size() == 1) {
      port.names.release(parent);
      port.uses(parent).forEach(use -> port.edits.replace(use, "%s", job));
      port.drop(Signatures.declaredType(parent).orElseThrow());
      port.blocks.replace(parent, run(call, job));
    } else if (parent.is(VariableTree.class)) {
      port.edits.replace(call, "%s", job);
      port.blocks.after(parent, "%s", run(call, parent.name()));
    } else {
      String name = last && conf.isName() ? job : port.names.near(call, "running");
      port.edits.replace(call, "%s", name);
      port.blocks.before(
          statement.get(),
          "%s%s",
          name.equals(job) ? "" : Edits.code("#Job %s = %s;\n", name, job),
          run(call, name));
    }
  }

  private static String run(Node call, String job) {
    return Edits.code(
        call.name().equals("runJob")
            ? "if (!%s.waitForCompletion(true)) {\n\tthrow new #IOException(\"Job failed!\");\n}"
            : "%s.submit();",
        job);
  }

  /** Whether nothing can run or change this JobConf after the call, here or in a caller. */
  private static boolean isLastUse(Port port, Node conf, Node call, Set<Node> seen) {
    Node value = conf.bare();
    if (!value.isName()) {
      return value.is(NewClassTree.class) || isFreshResult(port, value, seen);
    }
    Optional<Node> declaration =
        port.code.declaration(value.element()).filter(found -> !found.parent().is(ClassTree.class));
    if (declaration.isEmpty() || !seen.add(call)) {
      return false;
    }
    Node variable = declaration.get();
    List<Node> values = port.flow.valuesOf(requireNonNull(variable.element()));
    boolean usedAgain =
        port.code.uses(variable.element()).stream()
            .anyMatch(
                use ->
                    use.start() >= call.end()
                        && !Flow.isAssigned(use)
                        && !onlyReads(port, use, HELPERS_FOLLOWED));
    boolean kept =
        port.code.uses(variable.element()).stream()
            .anyMatch(
                use ->
                    use != value
                        && port.flow
                            .target(use)
                            .consumer()
                            .tree()
                            .getKind()
                            .name()
                            .matches("VARIABLE|ASSIGNMENT")
                        && !Flow.isAssigned(use));
    if (usedAgain
        || kept
        || port.flow.repeats(call, variable)
        || !values.stream().allMatch(each -> isLastUse(port, each, call, seen))) {
      return false;
    }
    if (!variable.parent().is(MethodTree.class)) {
      return !values.isEmpty();
    }
    int index = Signatures.parameters(variable.parent()).indexOf(variable);
    ExecutableElement method = (ExecutableElement) requireNonNull(variable.parent().element());
    List<Node> callers =
        Stream.concat(Stream.of(method), port.code.overridden(method).stream())
            .flatMap(each -> port.code.uses(each).stream())
            .map(use -> use.is(NewClassTree.class) ? use : use.parent())
            .toList();
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(
                caller ->
                    caller.arguments().size() > index
                        && isLastUse(port, caller.arguments().get(index), caller, seen));
  }

  /** A call of a method among the sources that makes a new JobConf each time. */
  private static boolean isFreshResult(Port port, Node call, Set<Node> seen) {
    Optional<Node> method =
        port.code
            .declaration(call.element())
            .filter(
                found -> call.is(MethodInvocationTree.class) && Signatures.body(found).isPresent());
    return method.isPresent()
        && method
            .get()
            .all(ReturnTree.class)
            .filter(statement -> statement.enclosing(MethodTree.class).equals(method))
            .allMatch(
                statement ->
                    isLastUse(port, statement.children().get(0), statement, new HashSet<>(seen))
                        && !seen.contains(statement));
  }

  /** Running changes the number of maps and the jar's path, so reading those does not count. */
  private static boolean onlyReads(Port port, Node use, int depth) {
    Flow.Target target = port.flow.target(use);
    if (target.slot().filter(slot -> slot.getKind() == ElementKind.PARAMETER).isPresent()) {
      return depth > 0
          && port.code.uses(target.slot().get()).stream()
              .allMatch(inner -> onlyReads(port, inner, depth - 1))
          && !target.consumer().has(Modifier.ABSTRACT);
    }
    return Flow.callOn(use)
            .filter(call -> call.name().matches("get(?!NumMapTasks|Jar).*"))
            .isPresent()
        || (target.consumer().element() instanceof ExecutableElement method
            && port.code.declaration(method).isEmpty()
            && (Code.owner(method).toString().matches("org\\.apache\\.hadoop\\.(fs|io)\\..*")
                || method.getSimpleName().toString().matches("get.*|monitorAndPrintJob")));
  }
}
