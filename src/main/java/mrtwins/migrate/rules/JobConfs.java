package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Forms;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.source.Node;

/**
 * Gives each JobConf the form that its uses need. A Job's settings are always reached through its
 * own {@code getConfiguration()}, so those made late still arrive.
 */
final class JobConfs {
  private JobConfs() {}

  static void apply(Port port) {
    port.all(IfTree.class).toList().forEach(choice -> dropTypeTest(port, choice));
    port.forms.settle();
    Stream.concat(port.all(VariableTree.class), port.all(MethodTree.class))
        .filter(
            declaration ->
                Forms.isSlot(requireNonNull(declaration.element()))
                    && !isHookParameter(port, declaration))
        .toList()
        .forEach(declaration -> retype(port, declaration));
    port.forms.values().stream()
        .filter(
            value ->
                !value.is(NewClassTree.class) || !Legacy.isExactly(value.type(), Legacy.JOB_CONF))
        .forEach(value -> port(port, value));
  }

  /** Of "use it if it is a JobConf, else make one", only the making is left. */
  private static void dropTypeTest(Port port, Node choice) {
    IfTree tree = (IfTree) choice.tree();
    if (port.code.node(tree.getCondition()).bare().tree() instanceof InstanceOfTree test
        && port.code.node(test.getType()).isA(Legacy.JOB_CONF)) {
      Node otherwise =
          tree.getElseStatement() == null ? choice : port.code.node(tree.getElseStatement());
      List<Node> statements =
          otherwise.is(BlockTree.class) ? otherwise.children() : List.of(otherwise);
      if (otherwise != choice
          && statements.size() == 1
          && otherwise
              .all(NewClassTree.class)
              .anyMatch(creation -> creation.isA(Legacy.JOB_CONF))) {
        port.drop(port.code.node(tree.getCondition()));
        port.drop(port.code.node(tree.getThenStatement()));
        port.edits.replace(
            choice, "%s", Edits.quoteOutdented(statements.get(0).start(), statements.get(0).end()));
      } else {
        port.refuse(
            choice,
            "no-twin",
            "A modern driver's Configuration does not tell whether it is a job's.");
      }
    }
  }

  private static boolean isHookParameter(Port port, Node declaration) {
    return declaration.is(VariableTree.class)
        && port.survey.hooks.of(declaration.parent()).isPresent();
  }

  private static void retype(Port port, Node declaration) {
    Form form = port.forms.of(requireNonNull(declaration.element()));
    if (form == Form.CONFIGURATION && isJobByLibrary(port, declaration)) {
      form = Form.JOB;
      port.forms.raise(requireNonNull(declaration.element()), form);
    }
    String type = form.type();
    Signatures.declaredType(declaration)
        .filter(port::isOpen)
        .ifPresent(written -> port.rewrite(written, "%s", type));
    if (declaration.is(VariableTree.class)
        && !nameOf(port, declaration).equals(declaration.name())) {
      rename(port, declaration, nameOf(port, declaration));
    }
  }

  /** Where its settings are used much, the old name stays for the Job's own Configuration. */
  private static void rename(Port port, Node variable, String name) {
    List<Node> uses = port.uses(variable);
    List<Node> ofSettings =
        uses.stream()
            .filter(
                use ->
                    port.forms
                        .wanted(use)
                        .filter(want -> want.form() == Form.CONFIGURATION)
                        .isPresent())
            .toList();
    boolean keepsOldName =
        ofSettings.size() > 1
            && variable.parent().is(BlockTree.class)
            && uses.stream().noneMatch(Flow::isAssigned)
            && !variable.name().equals("job");
    if (keepsOldName) {
      port.later(
          () ->
              port.blocks.after(
                  variable, "#Configuration %s = %s.getConfiguration();", variable.name(), name));
      ofSettings.forEach(port::drop);
    }
    Stream.concat(Stream.of(variable), port.uses(variable).stream())
        .forEach(node -> port.signatures.rename(node, name));
  }

  /** A collection of JobConfs becomes one of Jobs, and so do the variables that it fills. */
  private static boolean isJobByLibrary(Port port, Node declaration) {
    Node owner = declaration.is(MethodTree.class) ? declaration : declaration.parent();
    return owner.is(EnhancedForLoopTree.class)
        || owner.is(LambdaExpressionTree.class)
        || (owner.element() instanceof ExecutableElement method
            && owner.is(MethodTree.class)
            && port.code.overridden(method).stream()
                .anyMatch(
                    parent -> port.code.declaration(parent).isEmpty() && !Legacy.isMember(parent)));
  }

  /** A local variable called conf that is now a Job is called job. */
  static String nameOf(Port port, Node variable) {
    Form form = port.forms.of(requireNonNull(variable.element()));
    String word = form == Form.JOB ? "Job" : "Context";
    String wish =
        variable.name().matches("(?i)(job|j)?conf(ig|iguration)?|job")
            ? word.toLowerCase(Locale.ROOT)
            : variable
                .name()
                .replaceFirst("(Job)?Conf(ig)?(\\d*)$", word + "$3")
                .replaceFirst("^conf(\\d+)$", word.toLowerCase(Locale.ROOT) + "$1");
    if (form == Form.CONFIGURATION
        || wish.equals(variable.name())
        || variable.parent().is(ClassTree.class)
        || isDocumented(variable)) {
      return variable.name();
    }
    return port.names.forVariable(variable, wish);
  }

  /** Comments stay as they are, so a parameter that one names keeps its name. */
  static boolean isDocumented(Node parameter) {
    String comment =
        parameter.parent().is(MethodTree.class)
            ? parameter.code.trees.getDocComment(parameter.parent().path())
            : null;
    return comment != null
        && comment.matches("(?s).*@param\\s+" + Pattern.quote(parameter.name()) + "\\b.*");
  }

  private static void port(Port port, Node value) {
    Optional<Node> parameter =
        port.code
            .declaration(value.element())
            .filter(declaration -> value.isName() && isHookParameter(port, declaration));
    if (parameter.isPresent()) {
      if (port.forms.wanted(value).filter(want -> want.form() != Form.CONFIGURATION).isPresent()) {
        port.claim(value);
        convert(
            port,
            value,
            port.contextOf(parameter.get().parent()),
            hookForm(port, parameter.get().parent()));
      }
    } else if (value.tree() instanceof TypeCastTree cast
        && Legacy.isExactly(value.type(), Legacy.JOB_CONF)
        && !port.code.node(cast.getExpression()).isA(Legacy.JOB_CONF)) {
      Node operand = port.code.node(cast.getExpression());
      port.drop(port.code.node(cast.getType()));
      convert(
          port,
          value,
          Edits.code(operand.isA(Legacy.CONFIGURATION) ? "%s" : "((#Configuration) %s)", operand),
          Form.CONFIGURATION);
    } else {
      Element source = value.element();
      boolean fromLibrary =
          source != null
              && !value.is(NewClassTree.class)
              && port.code.declaration(source).isEmpty()
              && Forms.isSlot(source)
              && !value.name().matches("this|super");
      convert(
          port,
          value,
          Edits.code("%s", value),
          port.forms
              .slotOf(value)
              .map(port.forms::of)
              .orElse(fromLibrary ? Form.CONFIGURATION : Form.JOB));
    }
  }

  private static Form hookForm(Port port, Node method) {
    Hook hook = port.survey.hooks.of(method).orElseThrow();
    boolean reduces =
        hook.isOfTask()
            && port.survey
                .tasks
                .of(method.parent())
                .filter(task -> task.roles().contains(Task.Role.REDUCER))
                .isPresent();
    return reduces ? Form.TASK : hook.form;
  }

  /** Puts code of some form in a value's place, as the form that is wanted there. */
  static void convert(Port port, Node value, String code, Form form) {
    Forms.Want want = port.forms.wanted(value).orElse(new Forms.Want(form, "no-twin"));
    Optional<String> converted = form.convert(code, want.form());
    if (converted.isEmpty()) {
      port.refuse(
          value,
          want.id(),
          "The modern form needs the task's context, and only its Configuration reaches this code.");
    } else if (form != Form.JOB && want.form() == Form.JOB && !mayBeCopied(port, value)) {
      port.refuse(
          value,
          "conf-copied",
          "A Job made of this Configuration would be a copy, and what is set on one would not reach the other.");
    } else if (!converted.get().equals(Edits.code("%s", value))) {
      port.edits.replace(value, "%s", converted.get());
    }
  }

  /** If nothing can tell: the original is not seen again in this method. */
  private static boolean mayBeCopied(Port port, Node value) {
    Flow.Target target = port.flow.target(value);
    boolean stored =
        !target.consumer().arguments().contains(Flow.whole(value)) && target.slot().isPresent();
    boolean seenAgain =
        value.enclosing(MethodTree.class).stream()
            .flatMap(Node::all)
            .anyMatch(
                other -> other.start() >= value.end() && other.text().equals(value.bare().text()));
    return port.forms.mayBeCopy(value)
        || (value.is(MethodInvocationTree.class) && target.slot().isPresent())
        || (stored && !seenAgain);
  }
}
