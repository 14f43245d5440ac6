package mrtwins.migrate.rules;

import com.sun.source.tree.ConditionalExpressionTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** Which letter a job's parts get: r from reducers, m without them. */
final class PartLetters {
  static final String UNKNOWN = "?";

  private PartLetters() {}

  static String of(Port port, Node outputSetting) {
    JobSetup job = JobSetup.of(port.flow, outputSetting);
    Stream<Node> counts =
        Stream.concat(
            job.settings("setNumReduceTasks").stream().map(call -> call.arguments().get(0)),
            job.valuesOf("mapred\\.reduce\\.tasks|mapreduce\\.job\\.reduces").stream());
    boolean hasReducer =
        !job.settings("setReducerClass").isEmpty()
            || !job.valuesOf("mapred\\.reducer\\.class").isEmpty();
    Set<String> letters =
        counts
            .flatMap(count -> letters(port, count, hasReducer ? "r" : UNKNOWN, new HashSet<>()))
            .collect(Collectors.toSet());
    return letters.size() > 1 ? UNKNOWN : letters.stream().findFirst().orElse("r");
  }

  /** {@code otherwise} is for a number that comes from outside. */
  private static Stream<String> letters(Port port, Node count, String otherwise, Set<Node> seen) {
    Node value = count.bare();
    if (value.constant().isPresent()) {
      return Stream.of(value.constant().get().toString().equals("0") ? "m" : "r");
    }
    List<Node> sources =
        value.is(ConditionalExpressionTree.class)
            ? value.children().subList(1, 3)
            : value.isName() && seen.add(value)
                ? port.flow.slotOf(value).map(port.flow::valuesOf).orElse(List.of())
                : List.of();
    return sources.isEmpty()
        ? Stream.of(otherwise)
        : sources.stream().flatMap(source -> letters(port, source, otherwise, seen));
  }
}
