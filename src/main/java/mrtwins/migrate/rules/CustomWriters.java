package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * Keeps what the legacy output side gave for free: the file committer, and files named by the
 * caller.
 */
final class CustomWriters {
  private static final String FORMAT = Legacy.name("OutputFormat");

  private CustomWriters() {}

  static void apply(Port port) {
    for (Node type : port.classes(FORMAT)) {
      if (Components.isFirstToImplement(port, type, FORMAT)) {
        port.blocks.addMember(
            type,
            "public #OutputCommitter getOutputCommitter(#TaskAttemptContext context) {\n\treturn new #FileOutputCommitter(#FileOutputFormat.getOutputPath(context), context);\n}");
      }
    }
    port.calls(FORMAT, "getRecordWriter").stream()
        .filter(
            call ->
                port.survey.hooks.of(call).isPresent()
                    && !isPartName(port, call.arguments().get(2)))
        .forEach(call -> nameFile(port, call));
    port.calls(Legacy.name("FileOutputFormat"), "getTaskOutputPath")
        .forEach(call -> useWorkFile(port, call));
    port.calls(Legacy.JOB_CONF, "setOutputFormat").forEach(call -> keepCommitter(port, call));
    for (Node call : port.calls(Legacy.name("SequenceFileOutputFormat"), "getReaders")) {
      port.rewrite(
          call,
          "%s.getReaders(%s, %s)",
          port.support.need("SequenceFileParts", call),
          call.arguments().get(0),
          call.arguments().get(1));
    }
  }

  /** Whether it is the name that Hadoop passed to getRecordWriter. */
  private static boolean isPartName(Port port, Node argument) {
    return argument.isName()
        && port.code
            .declaration(argument.element())
            .filter(
                parameter ->
                    port.survey.hooks.of(parameter.parent()).equals(Optional.of(Hook.WRITER))
                        && port.uses(parameter).stream().noneMatch(Flow::isAssigned))
            .isPresent();
  }

  private static void nameFile(Port port, Node call) {
    Optional<Node> format =
        call.receiver().filter(receiver -> isPlainLibraryFormat(port, receiver));
    if (format.isEmpty()) {
      port.refuse(
          call,
          "writer-name",
          "A modern format picks the file's name itself, and this one may be any format.");
      return;
    }
    port.rewrite(
        call,
        "new %s() {\n\tpublic #Path getDefaultWorkFile(#TaskAttemptContext task, String extension) {\n\t\t#Path folder = ((#FileOutputCommitter) getOutputCommitter(task)).getWorkPath();\n\t\treturn new #Path(folder, %s + extension);\n\t}\n}.getRecordWriter(%s)",
        Legacy.spell(requireNonNull(format.get().type())),
        Edits.primary(call.arguments().get(2)),
        port.forms.as(call.arguments().get(1), Form.ATTEMPT));
  }

  private static boolean isPlainLibraryFormat(Port port, Node receiver) {
    if (receiver.bare().tree() instanceof NewClassTree creation) {
      return creation.getClassBody() == null
          && receiver.isA(Legacy.name("FileOutputFormat"))
          && Legacy.isClass(port.code.classOf(receiver.type()).orElse(null));
    }
    List<Node> values =
        receiver.isName()
            ? port.flow.slotOf(receiver).map(port.flow::valuesOf).orElse(List.of())
            : List.of();
    return !values.isEmpty()
        && values.stream()
            .allMatch(
                value ->
                    value.tree().getKind() == Tree.Kind.NULL_LITERAL
                        || (isPlainLibraryFormat(port, value)
                            && port.code
                                .classOf(value.type())
                                .equals(port.code.classOf(receiver.type()))));
  }

  private static void useWorkFile(Port port, Node call) {
    Node name = call.arguments().get(1);
    boolean inFileFormat =
        call.enclosing(ClassTree.class).orElseThrow().isA(Legacy.name("FileOutputFormat"));
    List<Node> sum = name.tree().getKind() == Tree.Kind.PLUS ? name.children() : List.of(name);
    if (inFileFormat && isPartName(port, sum.get(0))) {
      port.rewrite(
          call,
          "getDefaultWorkFile(%s, %s)",
          port.forms.as(call.arguments().get(0), Form.ATTEMPT),
          sum.size() == 1 ? "\"\"" : sum.get(1));
    }
  }

  /** The legacy NullOutputFormat still commits the output folder, and the modern one does not. */
  private static void keepCommitter(Port port, Node call) {
    Node format = call.arguments().get(0);
    boolean hasOutputPath =
        JobSetup.of(port.flow, call).calls().stream().anyMatch(PartNames::setsOutputPath);
    if (hasOutputPath
        && format.name().equals("class")
        && Legacy.isExactly(
            port.code.types.erasure(format.receiver().orElseThrow().type()),
            Legacy.name("lib.NullOutputFormat"))) {
      port.rewrite(format, "%s.class", port.support.need("SideFilesOutputFormat", call));
    }
  }
}
