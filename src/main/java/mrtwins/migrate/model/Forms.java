package mrtwins.migrate.model;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import mrtwins.migrate.edit.Edits;
import mrtwins.source.Node;

/**
 * Settles what each JobConf becomes. Rules say what an expression's use needs, and a slot takes the
 * highest form that any use of it needs, there or wherever its value goes.
 */
public final class Forms {
  /** {@code id} is the difference to cite if the form cannot be had. */
  public record Want(Form form, String id) {}

  private final Port port;
  private final Map<Node, Want> wants = new HashMap<>();
  private final Map<Element, Form> forms = new HashMap<>();
  private final Map<Element, String> reasons = new HashMap<>();
  private final Set<Node> mayBeCopies = new HashSet<>();

  Forms(Port port) {
    this.port = port;
  }

  /** The expression, as code that will have this form. */
  public String as(Node expression, Form form) {
    return as(expression, form, "no-twin");
  }

  public String as(Node expression, Form form, String id) {
    if (expression.isA(Legacy.CONFIGURATION)
        && !expression.isA(Legacy.JOB_CONF)
        && form != Form.CONFIGURATION) {
      return ofConfiguration(expression, form, id);
    }
    wants.put(Flow.whole(expression), new Want(form, id));
    return Edits.code("%s", expression);
  }

  /**
   * In a hook, its own Configuration stands for its context; so does any where only a real task
   * will do.
   */
  private String ofConfiguration(Node conf, Form form, String id) {
    Optional<String> converted = Form.CONFIGURATION.convert(Edits.code("%s", conf), form);
    Optional<String> context =
        port.hookAround(conf)
            .filter(hook -> port.survey.hooks.of(hook).orElseThrow().form.compareTo(form) >= 0)
            .filter(hook -> converted.isEmpty() || isParameterOf(hook, conf))
            .map(port::contextOf);
    if (context.isEmpty() && converted.isEmpty()) {
      port.refuse(
          conf.parent(),
          id,
          "The modern form needs the task's context, which does not reach this code.");
    }
    return context.or(() -> converted).orElse(Edits.code("%s", conf));
  }

  private boolean isParameterOf(Node hook, Node conf) {
    return conf.isName()
        && port.code
            .declaration(conf.element())
            .filter(variable -> variable.parent() == hook)
            .isPresent();
  }

  /** For a use that only reads the job, or runs it. */
  public void allowCopy(Node expression) {
    mayBeCopies.add(Flow.whole(expression));
  }

  public boolean mayBeCopy(Node expression) {
    return mayBeCopies.contains(Flow.whole(expression));
  }

  public void raise(Element slot, Form form) {
    forms.merge(port.flow.slot(slot), form, Form::atLeast);
  }

  public Form of(Element slot) {
    return forms.getOrDefault(port.flow.slot(slot), Form.CONFIGURATION);
  }

  /** The expressions of type JobConf whose values are used. */
  public List<Node> values() {
    return port.all(ExpressionTree.class)
        .filter(node -> Flow.isValue(node) && node.isA(Legacy.JOB_CONF) && !Flow.isAssigned(node))
        .toList();
  }

  /** What the use of an expression needs; nothing if any form will do. */
  public Optional<Want> wanted(Node expression) {
    Want said = wants.get(Flow.whole(expression));
    if (said != null) {
      return Optional.of(said);
    }
    Flow.Target target = port.flow.target(expression);
    if (port.code.isA(target.type(), Legacy.JOB_CONF)) {
      Optional<Element> slot = target.slot().filter(Forms::isSlot);
      return Optional.of(
          new Want(slot.map(this::of).orElse(Form.JOB), slot.map(reasons::get).orElse("no-twin")));
    }
    Node consumer = target.consumer();
    if (consumer.is(ExpressionStatementTree.class)
        || consumer.tree().getKind().name().endsWith("EQUAL_TO")) {
      return Optional.empty();
    }
    boolean ownMember =
        consumer.is(MemberSelectTree.class)
            && port.code.declaration(consumer.element()).isPresent();
    return Optional.of(new Want(ownMember ? Form.JOB : Form.CONFIGURATION, "no-twin"));
  }

  /**
   * Whether it is declared as a plain JobConf, rather than a subclass, an array or a type variable.
   */
  public static boolean isSlot(Element element) {
    return Legacy.isExactly(
        element instanceof ExecutableElement method ? method.getReturnType() : element.asType(),
        Legacy.JOB_CONF);
  }

  /** The slot that an expression reads. */
  public Optional<Element> slotOf(Node expression) {
    Node read =
        expression.tree() instanceof AssignmentTree assignment
            ? port.code.node(assignment.getVariable())
            : expression;
    return port.flow.slotOf(read).filter(Forms::isSlot);
  }

  public void settle() {
    List<Node> values = values();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Node value : values) {
        Optional<Element> slot = slotOf(value);
        Optional<Want> want = wanted(value);
        if (slot.isPresent() && want.isPresent() && want.get().form.compareTo(of(slot.get())) > 0) {
          raise(slot.get(), want.get().form);
          reasons.put(slot.get(), want.get().id);
          changed = true;
        }
      }
    }
  }
}
