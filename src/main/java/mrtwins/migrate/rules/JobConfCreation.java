package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Forms;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** {@code new JobConf} makes a Job, with its jar, or a Configuration where no job comes of it. */
final class JobConfCreation {
  /** The Configuration to start from, if any, and the call that completes the job, if any. */
  record Recipe(String base, boolean copies, Optional<String> step) {
    static Recipe of(Port port, Node creation) {
      List<Node> arguments = creation.arguments();
      Optional<Node> conf =
          arguments.stream().filter(each -> each.isA(Legacy.CONFIGURATION)).findFirst();
      Optional<Node> other =
          arguments.stream().filter(each -> !each.isA(Legacy.CONFIGURATION)).findFirst();
      if (other
          .filter(each -> requireNonNull(each.type()).getKind() == TypeKind.BOOLEAN)
          .isPresent()) {
        return new Recipe(
            Edits.code("new #Configuration(%s)", other.get()), false, Optional.empty());
      }
      return new Recipe(
          conf.map(each -> port.forms.as(each, Form.CONFIGURATION)).orElse(""),
          true,
          other.map(
              each ->
                  Edits.code(
                      each.isA("java.lang.Class")
                          ? "setJarByClass(%s)"
                          : each.isA("java.lang.String")
                              ? "getConfiguration().addResource(new #Path(%s))"
                              : "getConfiguration().addResource(%s)",
                      each)));
    }
  }

  private JobConfCreation() {}

  static void apply(Port port) {
    for (Node creation :
        port.open(NewClassTree.class)
            .filter(node -> Legacy.isExactly(node.type(), Legacy.JOB_CONF))
            .toList()) {
      Recipe recipe = Recipe.of(port, creation);
      boolean needsStep =
          recipe
              .step
              .filter(step -> !step.startsWith("setJar") || mayBecomeJob(port, creation))
              .isPresent();
      if (needsStep) {
        port.flow
            .target(creation)
            .slot()
            .filter(slot -> Forms.isSlot(slot) && slot.getKind() == ElementKind.LOCAL_VARIABLE)
            .ifPresent(slot -> port.forms.raise(slot, Form.JOB));
      }
      port.claim(creation);
      port.drop(port.code.node(((NewClassTree) creation.tree()).getIdentifier()));
      port.later(() -> write(port, creation, recipe, needsStep));
    }
  }

  /** Whether it reaches anything but file systems, file readers and its own getters and setters. */
  private static boolean mayBecomeJob(Port port, Node value) {
    Flow.Target target = port.flow.target(value);
    Optional<Element> local =
        target.slot().filter(slot -> slot.getKind() == ElementKind.LOCAL_VARIABLE);
    if (local.isPresent()) {
      return port.code.uses(local.get()).stream()
          .filter(use -> !Flow.isAssigned(use) && port.isLive(use))
          .anyMatch(use -> use.start() < value.start() || mayBecomeJob(port, use));
    }
    Node call = Flow.callOn(value).orElse(target.consumer());
    return !(call.element() instanceof ExecutableElement method)
        || !Code.owner(method).toString().matches("org\\.apache\\.hadoop\\.(fs|io|conf)\\..*");
  }

  private static void write(Port port, Node creation, Recipe recipe, boolean needsStep) {
    Form wanted = port.forms.wanted(creation).map(Forms.Want::form).orElse(Form.CONFIGURATION);
    if (wanted == Form.CONFIGURATION && !needsStep) {
      port.edits.replace(creation, recipe.copies ? "new #Configuration(%s)" : "%s", recipe.base);
      return;
    }
    String job = Edits.code("#Job.getInstance(%s)", recipe.base);
    Node consumer = creation.parent();
    Optional<Node> statement = Blocks.statementOf(creation);
    if (creation.enclosing(BlockTree.class).isEmpty()
        || (statement.isEmpty() && recipe.step.isPresent())) {
      job = factory(port, creation, recipe);
    } else if (recipe.step.isPresent() && wanted == Form.JOB && consumer.is(VariableTree.class)) {
      port.blocks.after(consumer, "%s.%s;", JobConfs.nameOf(port, consumer), recipe.step.get());
    } else if (recipe.step.isPresent()
        && wanted == Form.JOB
        && consumer.is(AssignmentTree.class)
        && consumer.parent() == statement.get()) {
      port.blocks.after(consumer.parent(), "%s.%s;", consumer.children().get(0), recipe.step.get());
    } else if (recipe.step.isPresent()) {
      String name = port.names.near(creation, "job", "newJob");
      port.blocks.before(
          statement.orElseThrow(), "#Job %s = %s;\n%1$s.%s;", name, job, recipe.step.get());
      job = name;
    }
    JobConfs.convert(port, creation, job, Form.JOB);
  }

  /** Where no statement can stand, as in a field's initializer. */
  private static String factory(Port port, Node creation, Recipe recipe) {
    Node type = creation.enclosing(ClassTree.class).orElseThrow();
    String name = port.names.within(type, Set.of(), "newJob");
    Optional<Node> argument =
        creation.arguments().stream()
            .filter(each -> !each.isA(Legacy.CONFIGURATION) && recipe.step.isPresent())
            .findFirst();
    String step =
        argument
            .map(
                each ->
                    "\n\tjob."
                        + recipe.step.orElseThrow().replace(Edits.code("%s", each), "source")
                        + ";")
            .orElse("");
    String parameter =
        argument
            .map(
                each ->
                    ", "
                        + (each.isA("java.lang.Class")
                            ? "Class<?>"
                            : Legacy.spell(requireNonNull(each.type())))
                        + " source")
            .orElse("");
    port.blocks.addMember(
        type,
        "private static #Job %s(#Configuration conf%s) {\n\t#Job job = #Job.getInstance(conf);%s\n\treturn job;\n}",
        name,
        parameter,
        step);
    return Edits.code(
        "%s(%s%s)",
        name,
        recipe.base.isEmpty() ? Edits.code("new #Configuration()") : recipe.base,
        argument.map(each -> Edits.code(", %s", each)).orElse(""));
  }
}
