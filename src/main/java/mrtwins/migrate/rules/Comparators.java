package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * Legacy reducers group by a comparator's objects and modern ones by its bytes, so both must agree.
 */
final class Comparators {
  private static final String WRITABLE_COMPARATOR = "org.apache.hadoop.io.WritableComparator";
  private static final String GROUPING = "setOutputValueGroupingComparator";
  private static final String COMBINER_GROUPING = "setCombinerKeyGroupingComparator";
  static final List<String> SETTERS =
      List.of(
          GROUPING,
          COMBINER_GROUPING,
          "setOutputKeyComparatorClass",
          "setKeyFieldComparatorOptions");

  private Comparators() {}

  static void apply(Port port) {
    for (Node call : port.calls(Legacy.JOB_CONF, SETTERS.toArray(String[]::new))) {
      boolean sorts = SETTERS.indexOf(call.name()) >= 2;
      if (sorts && !JobSetup.of(port.flow, call).settings(GROUPING).isEmpty()) {
        continue;
      }
      if (call.name().equals("setKeyFieldComparatorOptions")) {
        groupByWholeKey(port, call, Edits.code("#Text.Comparator"));
      } else {
        call.arguments()
            .get(0)
            .receiver()
            .flatMap(type -> port.code.classOf(type.type()))
            .ifPresent(type -> check(port, call, type, sorts));
      }
    }
  }

  private static void check(Port port, Node call, TypeElement comparator, boolean sorts) {
    if (!port.code.isA(comparator.asType(), WRITABLE_COMPARATOR)) {
      return; // Any other has had to write both.
    }
    TypeElement byBytes = declarer(port, comparator, 6);
    TypeElement byObjects = declarer(port, comparator, 2);
    boolean ownObjects = !byObjects.toString().equals(WRITABLE_COMPARATOR);
    boolean anyBytes = !byBytes.toString().equals(WRITABLE_COMPARATOR);
    boolean ownBytes =
        anyBytes
            && !(byBytes.toString().startsWith("org.apache.hadoop.io.")
                && byBytes.getSimpleName().contentEquals("Comparator"));
    if (ownObjects && anyBytes && !ownBytes) {
      port.refuse(
          call,
          "group-object-only",
          comparator.getSimpleName()
              + " inherits a byte comparison that would now decide the groups. Override it too.");
    } else if (ownObjects && !anyBytes) {
      port.code.declaration(comparator).ifPresent(type -> createInstances(port, type));
    } else if (ownBytes && !ownObjects) {
      Optional<String> natural = naturalComparator(port, comparator).filter(unused -> sorts);
      natural.ifPresentOrElse(
          name -> groupByWholeKey(port, call, name),
          () ->
              port.refuse(
                  call,
                  sorts ? "sort-comparator-groups" : "group-bytes-only",
                  "Legacy grouping passed over the byte comparison of "
                      + comparator.getSimpleName()
                      + ", and modern grouping would use it. Make both overloads agree first."));
    }
  }

  /** The nearest class that declares compare with this many parameters. */
  private static TypeElement declarer(Port port, TypeElement type, int parameters) {
    boolean declares =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(
                method ->
                    method.getSimpleName().contentEquals("compare")
                        && method.getParameters().size() == parameters);
    return declares
        ? type
        : declarer(port, port.code.classOf(type.getSuperclass()).orElseThrow(), parameters);
  }

  /** Comparing bytes by objects needs objects to read them into. */
  private static void createInstances(Port port, Node comparator) {
    for (Node call :
        Tasks.lineage(comparator)
            .flatMap(Node::all)
            .filter(
                node ->
                    Blocks.isConstructorCall(node)
                        && node.name().equals("super")
                        && Code.owner(requireNonNull(node.element()))
                            .toString()
                            .equals(WRITABLE_COMPARATOR))
            .filter(port::isOpen)
            .toList()) {
      List<Node> arguments = call.arguments();
      port.claim(call);
      if (arguments.size() == 1) {
        port.edits.replace(arguments.get(0), "%s, true", arguments.get(0));
      } else if (!arguments.isEmpty()
          && arguments.get(arguments.size() - 1).constant().equals(Optional.of(false))) {
        port.edits.replace(arguments.get(arguments.size() - 1), "true");
      }
    }
    if (Tasks.lineage(comparator)
        .flatMap(Node::all)
        .noneMatch(node -> Blocks.isConstructorCall(node) && !node.arguments().isEmpty())) {
      port.refuse(
          comparator,
          "group-no-instances",
          comparator.name() + " must call super(Key.class, true) to group in a modern job.");
    }
  }

  /** Hadoop's comparator for whole keys of the type that this one sorts. */
  private static Optional<String> naturalComparator(Port port, TypeElement comparator) {
    Stream<String> inherited =
        port.code.supertypes(comparator).stream()
            .map(
                name ->
                    name.endsWith(".KeyFieldBasedComparator")
                        ? "org.apache.hadoop.io.Text.Comparator"
                        : name);
    Stream<String> ofKey =
        port.code.declaration(comparator).stream()
            .flatMap(Node::all)
            .filter(Blocks::isConstructorCall)
            .flatMap(call -> call.arguments().stream().limit(1))
            .flatMap(literal -> literal.receiver().stream())
            .map(key -> key.element() + ".Comparator");
    return Stream.concat(inherited, ofKey)
        .filter(name -> name.matches("org\\.apache\\.hadoop\\.io\\.\\w+\\.Comparator"))
        .map(port.code.elements::getTypeElement)
        .filter(Objects::nonNull)
        .findFirst()
        .map(ClassNames::of);
  }

  private static void groupByWholeKey(Port port, Node call, String comparator) {
    String job = call.receiver().map(conf -> port.forms.as(conf, Form.JOB) + ".").orElse("");
    String setting = job + "setGroupingComparatorClass(" + comparator + ".class);";
    if (!JobSetup.of(port.flow, call).settings("setCombinerClass").isEmpty()
        && JobSetup.of(port.flow, call).settings(COMBINER_GROUPING).isEmpty()) {
      setting += "\n" + job + "setCombinerKeyGroupingComparatorClass(" + comparator + ".class);";
    }
    port.blocks.after(call.parent(), "%s", setting);
  }
}
