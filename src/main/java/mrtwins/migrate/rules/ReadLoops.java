package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * {@code next(key, value)} becomes {@code nextKeyValue()}, after which the variables take the
 * reader's objects, or copies if the code made fresh ones for each record.
 */
final class ReadLoops {
  private static final String ID = "record-ownership";

  private ReadLoops() {}

  static boolean isRead(Node node) {
    return node.calls(Legacy.READER, "next") && node.arguments().size() == 2;
  }

  static void apply(Port port) {
    port.open(MethodInvocationTree.class)
        .filter(ReadLoops::isRead)
        .toList()
        .forEach(call -> port(port, call));
  }

  private static void port(Port port, Node call) {
    String reader = call.receiver().map(receiver -> Edits.primary(receiver) + ".").orElse("");
    boolean opensBlock = successBlock(call).isPresent();
    String takes =
        take(port, call, 0, reader + "getCurrentKey()", opensBlock)
            + take(port, call, 1, reader + "getCurrentValue()", opensBlock);
    port.claim(call);
    port.edits.replace(call, "%snextKeyValue()", reader);
    if (!takes.isEmpty()) {
      place(port, call, takes.strip());
    }
  }

  /** A field, a parameter of next, or a local variable that no inner class or lambda uses. */
  private static boolean isOwnToAssign(Port port, Node argument) {
    return port.code
        .declaration(argument.element())
        .filter(variable -> argument.isName())
        .filter(
            variable ->
                variable.parent().is(ClassTree.class)
                    || (variable.parent().is(MethodTree.class)
                        ? variable.parent().name().equals("next")
                        : port.uses(variable).stream()
                            .allMatch(use -> ownerOf(use).equals(ownerOf(variable)))))
        .isPresent();
  }

  private static Optional<Node> ownerOf(Node node) {
    return node.ancestors()
        .filter(around -> around.is(ClassTree.class) || around.is(LambdaExpressionTree.class))
        .findFirst();
  }

  private static String take(Port port, Node call, int index, String current, boolean opensBlock) {
    Node argument = call.arguments().get(index);
    if (!isOwnToAssign(port, argument)) {
      return Copies.into(port, argument, current) + ";\n";
    }
    Element variable = requireNonNull(argument.element());
    Node declaration = port.code.declaration(variable).orElseThrow();
    List<Node> values = port.flow.valuesOf(variable);
    List<Node> otherUses =
        port.uses(declaration).stream()
            .filter(use -> use != argument && !Flow.isAssigned(use))
            .toList();
    boolean local = variable.getKind() == ElementKind.LOCAL_VARIABLE;
    boolean fresh =
        call.ancestors()
            .filter(Blocks::isLoop)
            .findFirst()
            .map(loop -> values.stream().anyMatch(loop::contains))
            .orElse(local);
    String value = fresh ? Copies.of(port, argument, current) : current;
    boolean raw =
        call.receiver()
            .map(
                receiver ->
                    port.code
                        .typeArguments(requireNonNull(receiver.type()), Legacy.READER)
                        .isEmpty())
            .orElse(false);
    String cast =
        raw && !Legacy.isExactly(argument.type(), "java.lang.Object")
            ? Edits.code("(%s) ", Signatures.declaredType(declaration).orElseThrow())
            : "";
    values.stream()
        .filter(
            each ->
                each.bare().calls(Legacy.READER, "createKey", "createValue") && port.isLive(each))
        .forEach(each -> dropCreation(port, each));
    if (local
        && values.size() == 1
        && opensBlock
        && otherUses.stream().allMatch(successBlock(call).orElseThrow()::contains)
        && values.get(0).parent() == declaration
        && declaration.parent().is(BlockTree.class)) {
      port.blocks.remove(declaration);
      port.drop(values.get(0));
      return otherUses.isEmpty()
          ? ""
          : Edits.code(
              "%s %s = %s%s;\n",
              Signatures.declaredType(declaration).orElseThrow(), declaration.name(), cast, value);
    }
    if (variable.getKind() != ElementKind.PARAMETER) {
      port.signatures.removeFinal(declaration);
    }
    return Edits.code("%s = %s%s;\n", argument, cast, value);
  }

  private static void dropCreation(Port port, Node creation) {
    if (creation.parent().is(AssignmentTree.class)) {
      port.removeCall(creation.parent());
    } else if (creation.parent().parent().is(ClassTree.class)) {
      port.signatures.removeInitializer(creation.parent());
    } else {
      port.edits.replace(creation, "null");
    }
    port.drop(creation);
  }

  /**
   * The statement that runs just when the call was true: the body of its {@code while} or {@code
   * if}.
   */
  private static Optional<Node> successBlock(Node call) {
    Node condition = call;
    while (condition.parent().is(ParenthesizedTree.class)
        || (condition.parent().tree().getKind() == Tree.Kind.CONDITIONAL_AND
            && condition.parent().children().get(1) == condition)) {
      condition = condition.parent();
    }
    Tree owner = condition.parent().tree();
    Tree body =
        owner instanceof WhileLoopTree loop
            ? loop.getStatement()
            : owner instanceof IfTree choice
                ? choice.getThenStatement()
                : owner instanceof ForLoopTree loop ? loop.getStatement() : null;
    return Optional.ofNullable(body).map(call.code::node);
  }

  private static void place(Port port, Node call, String takes) {
    Optional<Node> statement = Blocks.statementOf(call);
    String indented = "\n\t" + takes.replace("\n", "\n\t");
    if (successBlock(call).isPresent()) {
      port.blocks.prepend(successBlock(call).get(), "%s", takes);
    } else if (statement.filter(each -> leavesIfFalse(each, call)).isPresent()) {
      port.blocks.after(statement.get(), "%s", takes);
    } else if (call.parent().is(VariableTree.class) && statement.isPresent()) {
      port.blocks.after(call.parent(), "if (%s) {%s\n}", call.parent().name(), indented);
    } else if (statement.isPresent()) {
      String more = port.names.near(call, "more");
      if (call.parent().is(ExpressionStatementTree.class)) {
        port.blocks.replace(call.parent(), Edits.code("if (%s) {%s\n}", call, indented));
      } else {
        port.blocks.hoist(
            call,
            statement.get(),
            "boolean " + more + " = %s;\nif (" + more + ") {" + indented + "\n}",
            more);
      }
    } else {
      port.refuse(
          call,
          ID,
          "There is no place after this call of next to take the key and the value. Give it a statement of its own.");
    }
  }

  private static boolean leavesIfFalse(Node statement, Node call) {
    if (!(statement.tree() instanceof IfTree choice) || choice.getElseStatement() != null) {
      return false;
    }
    Node condition = call.code.node(choice.getCondition()).bare();
    Node then = call.code.node(choice.getThenStatement());
    Node last =
        then.is(BlockTree.class) && !then.children().isEmpty()
            ? then.children().get(then.children().size() - 1)
            : then;
    return condition.tree().getKind() == Tree.Kind.LOGICAL_COMPLEMENT
        && condition.children().get(0).bare() == call
        && Stream.of(ReturnTree.class, BreakTree.class, ThrowTree.class, ContinueTree.class)
            .anyMatch(last::is);
  }
}
