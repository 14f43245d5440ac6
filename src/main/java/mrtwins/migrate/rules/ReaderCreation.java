package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * A modern reader must be initialized. Hadoop does that for the one it asked for; other code must
 * itself.
 */
final class ReaderCreation {
  private static final String ID = "reader-initialize";

  private ReaderCreation() {}

  static void apply(Port port) {
    Stream.concat(
            port.all(NewClassTree.class),
            port.all(MethodInvocationTree.class).filter(Blocks::isConstructorCall))
        .toList()
        .forEach(
            creation ->
                classMadeBy(creation)
                    .filter(
                        type ->
                            Legacy.isClass(type)
                                && type.getKind().isClass()
                                && port.code.isA(type.asType(), Legacy.READER))
                    .ifPresent(
                        type -> portConstructor(port, creation, type.getSimpleName().toString())));
    for (Node call : port.calls(Legacy.name("InputFormat"), "getRecordReader")) {
      if (port.survey.hooks.of(call).isPresent()
          && !goesToHadoop(port, call, call.arguments().get(0))) {
        initialize(port, call, call.arguments().get(0), call.arguments().get(1));
      }
    }
  }

  /** Of an anonymous class, its superclass. */
  private static Optional<TypeElement> classMadeBy(Node creation) {
    return creation.tree() instanceof NewClassTree tree
        ? creation.code.classOf(creation.code.node(tree.getIdentifier()).type())
        : Optional.ofNullable(creation.element()).map(Code::owner);
  }

  private static void portConstructor(Port port, Node creation, String reader) {
    List<Node> arguments = creation.arguments();
    port.claim(creation);
    if (reader.equals("CombineFileRecordReader")) {
      replaceArguments(
          port,
          creation,
          Edits.code(
              "%s, %s, %s",
              arguments.get(1), port.forms.as(arguments.get(0), Form.ATTEMPT), arguments.get(3)));
    } else if (reader.equals("CombineFileRecordReaderWrapper")) {
      replaceArguments(
          port,
          creation,
          Edits.code(
              "%s, %s, %s, %s",
              arguments.get(0),
              arguments.get(1),
              port.forms.as(arguments.get(2), Form.ATTEMPT),
              arguments.get(4)));
    } else if (arguments.size() >= 2
        && arguments.get(0).isA(Legacy.CONFIGURATION)
        && arguments.get(1).isA(Legacy.name("FileSplit"))) {
      portFileReader(port, creation, reader);
    } else {
      port.refuse(creation, ID, "The modern " + reader + " has no such constructor.");
    }
  }

  private static void portFileReader(Port port, Node creation, String reader) {
    List<Node> arguments = creation.arguments();
    Node conf = arguments.get(0);
    Node split = arguments.get(1);
    boolean takesConf = reader.equals("KeyValueLineRecordReader");
    String kept = arguments.size() == 3 ? Edits.code("%s", arguments.get(2)) : "";
    if (goesToHadoop(port, creation, split)) {
      replaceArguments(port, creation, takesConf ? port.forms.as(conf, Form.CONFIGURATION) : kept);
      return;
    }
    String context = initialize(port, creation, split, conf);
    String configuration =
        conf.isA(Legacy.JOB_CONF) ? context + ".getConfiguration()" : Edits.code("%s", conf);
    port.signatures.replaceArguments(creation, takesConf ? configuration : kept);
  }

  private static void replaceArguments(Port port, Node creation, String code) {
    List<Node> arguments = creation.arguments();
    arguments.stream()
        .filter(argument -> !code.contains(Edits.code("%s", argument)))
        .forEach(port::drop);
    port.signatures.replaceArguments(creation, code);
  }

  /** Whether the reader is the result of getRecordReader, for that method's own split. */
  private static boolean goesToHadoop(Port port, Node creation, Node split) {
    return port.flow.target(creation).consumer().is(ReturnTree.class)
        && creation
            .enclosing(MethodTree.class)
            .filter(method -> port.survey.hooks.of(method).equals(Optional.of(Hook.READER)))
            .filter(method -> isSameAs(port, split, Signatures.parameters(method).get(0)))
            .isPresent();
  }

  private static boolean isSameAs(Port port, Node expression, Node parameter) {
    Element element = expression.bare().isName() ? expression.bare().element() : null;
    if (element == null || element.getKind() != ElementKind.LOCAL_VARIABLE) {
      return Objects.equals(element, parameter.element());
    }
    return port.flow.valuesOf(element).stream().allMatch(value -> isSameAs(port, value, parameter));
  }

  /** Adds the call after the reader is made, and gives the code of the context. */
  private static String initialize(Port port, Node creation, Node split, Node conf) {
    String context = port.forms.as(conf, Form.ATTEMPT, ID);
    String arguments = Edits.code("%s, %s", split, context);
    Node consumer = port.flow.target(creation).consumer();
    Optional<Node> statement = Blocks.statementOf(creation);
    if (Blocks.isConstructorCall(creation)) {
      port.blocks.after(creation.parent(), "super.initialize(%s);", arguments);
      Node type = creation.enclosing(ClassTree.class).orElseThrow();
      if (type.all()
          .filter(node -> Blocks.isConstructorCall(node) && Legacy.isMember(node.element()))
          .findFirst()
          .equals(Optional.of(creation))) {
        CustomReaders.addIdleInitialize(port, type);
      }
    } else if (statement.isEmpty()) {
      port.refuse(
          creation,
          ID,
          "There is no place here to initialize the reader. Give it a statement of its own.");
    } else if (consumer.is(VariableTree.class)) {
      port.blocks.after(consumer, "%s.initialize(%s);", consumer.name(), arguments);
    } else if (consumer.is(AssignmentTree.class) && consumer.parent() == statement.get()) {
      port.blocks.after(
          statement.get(), "%s.initialize(%s);", consumer.children().get(0), arguments);
    } else {
      String name = port.names.near(creation, "reader", "inner");
      String type =
          ClassNames.mark(ClassMap.MODERN + "RecordReader")
              + Legacy.spellArguments(
                  port.code.typeArguments(requireNonNull(creation.type()), Legacy.READER));
      port.later(
          () ->
              port.blocks.hoist(
                  creation,
                  statement.get(),
                  type + " " + name + " = %s;\n" + name + ".initialize(" + arguments + ");",
                  name));
    }
    return context;
  }
}
