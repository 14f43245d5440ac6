package mrtwins.migrate.rules;

import com.sun.source.tree.ExpressionStatementTree;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * In a modern job the output format makes the committer. File formats take its class from two
 * settings.
 */
final class Committers {
  private static final String ID = "committer-key-ignored";
  private static final String OF_FILES = Legacy.name("FileOutputCommitter");

  private Committers() {}

  static void apply(Port port) {
    port.classes(OF_FILES).forEach(type -> addConstructor(port, type));
    port.calls(Legacy.JOB_CONF, "setOutputCommitter").forEach(call -> name(port, call));
  }

  private static void addConstructor(Port port, Node type) {
    Blocks.members(type).stream()
        .filter(member -> member.name().equals("<init>"))
        .forEach(
            own ->
                port.refuse(
                    own,
                    ID,
                    "A modern committer is made with a path and a context, so this constructor would not run."));
    if (port.code.uses(type.element()).isEmpty()) {
      port.note(
          type,
          ID,
          "If a settings file names this committer, name it there through NamedCommitterFactory now.");
    }
    port.blocks.addMember(
        type,
        "public %s(#Path output, #TaskAttemptContext context) throws #IOException {\n\tsuper(output, context);\n}",
        type.name());
  }

  private static void name(Port port, Node call) {
    Node committer = call.arguments().get(0);
    boolean writesFiles =
        JobSetup.of(port.flow, call).settings("setOutputFormat").stream()
            .allMatch(
                setting ->
                    JobSetup.isLiteralOf(
                        setting.arguments().get(0), Legacy.name("FileOutputFormat")));
    if (!JobSetup.isLiteralOf(committer, OF_FILES)
        || !writesFiles
        || call.receiver().isEmpty()
        || !call.parent().is(ExpressionStatementTree.class)) {
      port.refuse(
          call,
          ID,
          "Only a file format takes another committer, and only a FileOutputCommitter. Override getOutputCommitter by hand.");
      return;
    }
    String conf = port.forms.as(call.receiver().get(), Form.CONFIGURATION);
    port.claim(call);
    port.blocks.replace(
        call.parent(),
        Edits.code(
            "%s.set(#PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, #NamedCommitterFactory.class.getName());\n%1$s.set(#PathOutputCommitterFactory.NAMED_COMMITTER_CLASS, %s.getName());",
            conf, committer));
  }
}
