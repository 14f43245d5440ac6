package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Flow;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Finding;
import mrtwins.source.Node;

/** Properties that only the legacy API reads or sets. */
public final class PropertyKeys {
  private static final Map<String, String> SETTERS =
      Map.of(
          "mapred.mapper.class", "setMapperClass",
          "mapred.reducer.class", "setReducerClass",
          "mapred.combiner.class", "setCombinerClass",
          "mapred.partitioner.class", "setPartitionerClass",
          "mapred.input.format.class", "setInputFormatClass",
          "mapred.output.format.class", "setOutputFormatClass");

  private record Trap(String keys, String id, String reason) {}

  private static final String WORK_FOLDER =
      "mapred\\.work\\.output\\.dir|mapreduce\\.task\\.output\\.dir";

  private static final List<Trap> TRAPS =
      List.of(
          new Trap(
              InputFiles.KEYS,
              "map-input-file",
              "is null in a modern task, whose context does not reach this code"),
          new Trap(
              WORK_FOLDER,
              "work-output-dir",
              "names the final folder in a modern task, whose context does not reach this code"),
          new Trap(
              "mapred\\.(mapper|reducer|combiner|partitioner|input\\.format|output\\.format)\\.class",
              "mixed-api-keys",
              "is a legacy key that a modern job refuses or misreads"),
          new Trap(
              "mapred\\.output\\.committer\\.class",
              "committer-key-ignored",
              "is ignored by a modern job"),
          new Trap(
              "mapred\\.map\\.runner\\.class", "map-runner-ignored", "is ignored by a modern job"),
          new Trap(
              "mapred\\.skip\\..*|mapreduce\\.(map|reduce|task)\\.skip\\..*",
              "skip-bad-records",
              "is ignored by a modern job"),
          new Trap(
              "aggregator\\.descriptor\\..*", "aggregate-keys", "has another name in a modern job"),
          new Trap(
              "mapred\\.join\\.define\\..*",
              "join-define-keys",
              "has another name in a modern job"),
          new Trap("mo\\.named.*", "named-output-keys", "has another name in a modern job"),
          new Trap(
              ".*\\.linerecordreader\\.(line\\.)?maxlength",
              "long-line-leak",
              "lets pieces of long lines through in a modern job"),
          new Trap(
              "mapreduce\\.output\\.basename",
              "output-basename",
              "did nothing, and would now rename the output"),
          new Trap("MAP_INPUT_BYTES", "map-input-bytes", "is no counter of a modern job"));

  private PropertyKeys() {}

  static void apply(Port port) {
    for (Node call : port.calls(Legacy.CONFIGURATION, "set", "setClass", "get")) {
      String key = call.arguments().get(0).constant().map(Object::toString).orElse("");
      if (SETTERS.containsKey(key) && call.name().startsWith("set")) {
        setClass(port, call, key);
      } else if (key.matches(WORK_FOLDER)
          && call.name().equals("get")
          && call.receiver().isPresent()) {
        port.rewrite(
            call,
            "#FileOutputFormat.getWorkOutputPath(%s).toString()",
            port.forms.as(call.receiver().get(), Form.TASK, "work-output-dir"));
      }
    }
    port.open(ExpressionTree.class).forEach(node -> check(port, node));
    port.all(MethodTree.class)
        .filter(method -> port.survey.hooks.of(method).equals(Optional.of(Hook.SETUP)))
        .forEach(method -> checkLateSettings(port, method));
  }

  private static void setClass(Port port, Node call, String key) {
    Node value = call.arguments().get(1);
    Optional<Node> type =
        call.name().equals("setClass")
            ? Optional.of(value)
            : value.receiver().filter(unused -> value.calls("java.lang.Class", "getName"));
    if (type.isPresent() && call.receiver().filter(conf -> conf.isA(Legacy.JOB_CONF)).isPresent()) {
      port.rewrite(
          call,
          "%s.%s(%s)",
          port.forms.as(call.receiver().get(), Form.JOB),
          requireNonNull(SETTERS.get(key)),
          type.get());
    }
  }

  private static void check(Port port, Node node) {
    trapAt(node).ifPresent(trap -> port.refuse(node, trap.id(), trap.message()));
    String text = node.constant().map(Object::toString).orElse("");
    if (node.is(LiteralTree.class) && Legacy.isClass(text)) {
      ClassMap.twinOf(text)
          .ifPresentOrElse(
              twin -> port.rewrite(node, "\"%s\"", twin),
              () -> port.refuse(node, "no-twin", text + " is named as text."));
    } else if (text.matches("mapred\\.max\\.split\\.size|.*\\.split\\.maxsize")) {
      port.note(
          node, "max-split-size", "Plain file formats ignored this setting, and now heed it.");
    }
  }

  /** A key that is passed to a method, and that means something else to a modern job. */
  public static Optional<Finding> trapAt(Node node) {
    if (!(node.constant().orElse(null) instanceof String key)
        || !node.parent().arguments().contains(node)) {
      return Optional.empty();
    }
    return TRAPS.stream()
        .filter(trap -> key.matches(trap.keys))
        .findFirst()
        .map(trap -> new Finding(node, trap.id, key + " " + trap.reason + "."));
  }

  /** A modern task builds its partitioner and its writer before setup. */
  private static void checkLateSettings(Port port, Node configure) {
    Set<Object> readEarly =
        Stream.of("Partitioner", "OutputFormat")
            .flatMap(type -> port.classes(Legacy.name(type)).stream())
            .flatMap(Node::all)
            .flatMap(node -> node.constant().stream())
            .collect(Collectors.toSet());
    for (Node use : port.uses(Signatures.parameters(configure).get(0))) {
      Flow.callOn(use)
          .filter(call -> call.name().startsWith("set") && !call.arguments().isEmpty())
          .filter(
              call ->
                  call.arguments()
                      .get(0)
                      .constant()
                      .filter(key -> readEarly.contains(key) || key.toString().startsWith("mapred"))
                      .isPresent())
          .ifPresent(
              call ->
                  port.refuse(
                      call,
                      configure.parent().isA(Legacy.MAPPER)
                          ? "partitioner-sees-setup"
                          : "writer-sees-setup",
                      "A modern task has built its partitioner and writer before setup. Set this in the driver first."));
    }
  }
}
