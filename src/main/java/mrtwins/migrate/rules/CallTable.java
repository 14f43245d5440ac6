package mrtwins.migrate.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;
import org.apache.commons.io.IOUtils;

/** Applies calls.txt, the list of legacy methods whose modern form is spelt otherwise. */
public final class CallTable {
  private static final Pattern SLOT = Pattern.compile("\\$(\\d)(?::(\\w+))?");
  private static final Map<String, Form> FORMS =
      Map.of(
          "conf",
          Form.CONFIGURATION,
          "context",
          Form.JOB_CONTEXT,
          "attempt",
          Form.ATTEMPT,
          "task",
          Form.TASK,
          "job",
          Form.JOB);
  private static final Map<String, String> ROWS = load();

  private CallTable() {}

  private static Map<String, String> load() {
    try {
      return IOUtils.resourceToString("/mrtwins/migrate/calls.txt", UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith(";"))
          .map(line -> line.split(" -> ?", 2))
          .collect(Collectors.toMap(row -> Legacy.name(row[0]), row -> row[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void apply(Port port) {
    for (Node call : port.open(MethodInvocationTree.class).toList()) {
      rowFor(call).filter(unused -> port.isOpen(call)).ifPresent(row -> apply(port, call, row));
    }
  }

  /** Whether javac cannot resolve the call only because Hadoop has removed the method. */
  public static boolean isRemoved(Node call) {
    return call.is(MethodInvocationTree.class)
        && !(call.element() instanceof ExecutableElement)
        && rowFor(call).isPresent();
  }

  private static Optional<String> rowFor(Node call) {
    boolean onJobConf =
        call.receiver()
            .or(() -> call.enclosing(ClassTree.class))
            .filter(node -> node.isA(Legacy.JOB_CONF))
            .isPresent();
    String owner =
        call.element() instanceof ExecutableElement method
            ? Code.owner(method).toString()
            : onJobConf ? Legacy.JOB_CONF : "";
    String key = owner + "." + call.name();
    return Optional.ofNullable(
        ROWS.getOrDefault(key + "/" + call.arguments().size(), ROWS.get(key)));
  }

  private static void apply(Port port, Node call, String row) {
    if (row.isEmpty()) {
      port.removeCall(call);
    } else if (row.startsWith("!")) {
      port.refuse(call, row.substring(1, row.indexOf(' ')), row.substring(row.indexOf(' ') + 1));
    } else if (row.matches("\\w+")) {
      rename(port, call, row);
    } else {
      String[] parts = row.split(" @", 2);
      String code = fill(port, call, parts[0], parts.length > 1 ? parts[1] : "no-twin");
      if (!code.endsWith(";")) {
        port.rewrite(call, "%s", code);
      } else if (call.parent().is(ExpressionStatementTree.class)) {
        port.claim(call);
        port.blocks.replace(call.parent(), code.replace("; ", ";\n"));
      }
    }
  }

  static void rename(Port port, Node call, String name) {
    port.signatures.rename(call, name);
    TwinMembers.adapt(port, call, name);
  }

  private static String fill(Port port, Node call, String template, String id) {
    String code =
        SLOT.matcher(Edits.code(template))
            .replaceAll(
                slot -> {
                  int index = Integer.parseInt(slot.group(1));
                  Optional<Node> part =
                      index == 0 ? call.receiver() : Optional.of(call.arguments().get(index - 1));
                  Form form = slot.group(2) == null ? null : FORMS.get(slot.group(2));
                  if (part.isEmpty()) {
                    return form == Form.CONFIGURATION ? "getConfiguration()" : "this";
                  }
                  return form == null
                      ? Edits.code("%s", part.get())
                      : port.forms.as(part.get(), form, id);
                });
    return code.replaceAll("(^|; )this\\.", "$1");
  }
}
