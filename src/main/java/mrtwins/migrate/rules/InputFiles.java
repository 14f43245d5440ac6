package mrtwins.migrate.rules;

import com.sun.source.tree.NewClassTree;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Task;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/** A modern task is not told its input file by a property, unless its format combines files. */
final class InputFiles {
  static final String KEYS = "(map|mapreduce\\.map)\\.input\\.(file|start|length)";
  private static final String ID = "map-input-file";

  private InputFiles() {}

  static void apply(Port port) {
    for (Node call : port.calls(Legacy.CONFIGURATION, "get", "getLong")) {
      keyOf(call).ifPresent(key -> port(port, call, key));
    }
  }

  private static Optional<String> keyOf(Node call) {
    return call.calls(Legacy.CONFIGURATION, "get", "getLong")
        ? call.arguments().get(0).constant().map(Object::toString).filter(key -> key.matches(KEYS))
        : Optional.empty();
  }

  private static void port(Port port, Node call, String key) {
    Optional<Node> type =
        call.ancestors().filter(around -> port.survey.tasks.of(around).isPresent()).findFirst();
    Set<Boolean> wasTold = wasTold(port, type);
    boolean hosted =
        type.flatMap(port.survey.tasks::of)
            .filter(task -> task.shape() == Task.Shape.HOST)
            .isPresent();
    if (wasTold.size() > 1) {
      port.refuse(
          call,
          ID,
          "Some jobs of this mapper have plain file splits and some have others. Ask the split by hand.");
    } else if (wasTold.contains(false) || hosted) {
      port.claim(call.arguments().get(0));
    } else if (call.receiver().isPresent()) {
      String value = fromSplit(port.forms.as(call.receiver().get(), Form.MAP_TASK, ID), key);
      boolean asPath =
          key.endsWith("file")
              && call.parent().is(NewClassTree.class)
              && call.parent().isA("org.apache.hadoop.fs.Path")
              && call.parent().arguments().size() == 1;
      String form =
          asPath || call.name().equals("getLong")
              ? "%s"
              : key.endsWith("file") ? "%s.toString()" : "String.valueOf(%s)";
      port.rewrite(asPath ? call.parent() : call, form, value);
    }
  }

  private static String fromSplit(String context, String key) {
    return Edits.code(
        "((#FileSplit) %s.getInputSplit()).%s()",
        context,
        key.endsWith("file") ? "getPath" : key.endsWith("start") ? "getStart" : "getLength");
  }

  /**
   * For each job of a task, or of all: whether Hadoop itself set the property, as it does for a
   * FileSplit.
   */
  private static Set<Boolean> wasTold(Port port, Optional<Node> type) {
    Stream<Node> heirs =
        type.map(
                own ->
                    port.survey.tasks.of(own).orElseThrow().classes().stream()
                        .filter(each -> Tasks.lineage(each).anyMatch(own::equals)))
            .orElseGet(() -> port.survey.tasks.all().flatMap(task -> task.classes().stream()));
    return heirs
        .flatMap(heir -> port.code.uses(heir.element()).stream())
        .map(use -> use.parent().parent())
        .filter(
            call ->
                call.calls(Legacy.JOB_CONF, "setMapperClass")
                    || call.calls(Legacy.name("lib.MultipleInputs"), "addInputPath"))
        .map(call -> hasFileSplits(JobSetup.of(port.flow, call)))
        .collect(Collectors.toSet());
  }

  private static boolean hasFileSplits(JobSetup job) {
    return job.calls().stream()
            .noneMatch(call -> call.calls(Legacy.name("lib.MultipleInputs"), "addInputPath"))
        && Stream.of(
                "lib.CombineFileInputFormat", "join.CompositeInputFormat", "lib.db.DBInputFormat")
            .noneMatch(format -> job.names("setInputFormat", Legacy.name(format)));
  }

  /** For a hosted mapper, whose code may be a reducer's too: statements that set what it reads. */
  static String settings(Port port, Node type) {
    return wasTold(port, Optional.of(type)).contains(false)
        ? ""
        : Tasks.lineage(type)
            .flatMap(Node::all)
            .flatMap(node -> keyOf(node).stream())
            .distinct()
            .map(
                key ->
                    Edits.code(
                        "\n\tcontext.getConfiguration().set(\"%s\", String.valueOf(%s));",
                        key, fromSplit("context", key)))
            .collect(Collectors.joining());
  }
}
