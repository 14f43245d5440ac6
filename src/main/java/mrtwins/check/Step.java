package mrtwins.check;

import com.sun.source.tree.NewClassTree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** One call into a library, as a driver makes it. */
final class Step {
  final Node call;

  /** The calls of helpers that lead to it, outermost first, and then the call itself. */
  final List<Node> route;

  final @Nullable Value receiver;
  final List<Value> arguments;
  final Value result;
  private final int number;
  private final BitSet past;

  Step(List<Node> route, @Nullable Value receiver, List<Value> arguments, int number, BitSet past) {
    this.route = route;
    this.call = route.get(route.size() - 1);
    this.receiver = receiver;
    this.arguments = arguments;
    this.result = new Value(call);
    this.number = number;
    this.past = past;
  }

  /** Whether some path through the driver takes this step and later the other. */
  boolean precedes(Step other) {
    return other.past.get(number);
  }

  /** Where it is asked for in the innermost method that also leads to the other step. */
  Node seenFrom(Step other) {
    int depth = 0;
    while (depth < Math.min(route.size(), other.route.size()) - 1
        && route.get(depth) == other.route.get(depth)) {
      depth++;
    }
    return route.get(depth);
  }

  boolean sharesPathWith(Step other) {
    return this == other || precedes(other) || other.precedes(this);
  }

  boolean isNamed(String... names) {
    return Arrays.asList(names).contains(call.name());
  }

  /** Whether an expression is a job or a configuration. */
  static boolean holdsSettings(Node expression) {
    return Syntax.gives(expression, Hadoop.JOB) || Syntax.gives(expression, Hadoop.CONFIGURATION);
  }

  /** The job or configuration that it acts on: its receiver, else the first such argument. */
  @Nullable Value subject() {
    if (call.receiver()
            .map(Step::holdsSettings)
            .orElse(
                call.calls(Hadoop.CONFIGURATION, call.name())
                    || call.calls(Hadoop.JOB, call.name()))
        && receiver != null) {
      return receiver;
    }
    return IntStream.range(0, arguments.size())
        .filter(index -> holdsSettings(call.arguments().get(index)))
        .mapToObj(arguments::get)
        .findFirst()
        .orElse(null);
  }

  boolean runs() {
    return call.calls(Hadoop.JOB, "waitForCompletion", "submit")
        || call.calls(Hadoop.JOB_CLIENT, "runJob", "submitJob");
  }

  /** Whether it runs a job, or hands it to a JobControl. */
  boolean starts() {
    return runs()
        || call.calls(Hadoop.CONTROLLED_JOB, "setJob")
        || (call.is(NewClassTree.class) && call.isA(Hadoop.CONTROLLED_JOB));
  }

  /** Whether it is one of Configuration's own setters, which take a property's name. */
  boolean setsProperty() {
    return call.name().matches("set(?!ClassLoader|QuietMode|AllowNull|Restrict).*")
        && Syntax.owner(call).equals(Hadoop.CONFIGURATION);
  }

  /** The name of the property that it sets, if that is constant; else empty. */
  String key() {
    return setsProperty() ? firstString() : "";
  }

  String firstString() {
    return arguments.stream().findFirst().flatMap(first -> Syntax.key(first.origin)).orElse("");
  }

  /** The last argument, which is what most setters set. */
  Value last() {
    return arguments.isEmpty() ? result : arguments.get(arguments.size() - 1);
  }

  Stream<TypeElement> classes() {
    return arguments.stream().flatMap(argument -> argument.asClass().stream());
  }
}
