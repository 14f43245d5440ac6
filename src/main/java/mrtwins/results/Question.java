package mrtwins.results;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settings that differ in one factor only, each judged against the first.
 *
 * @param context the values of all other factors
 */
public record Question(
    String factor, Map<String, String> context, Option baseline, List<Option> others) {
  /** One value of the factor. The baseline has no verdict. */
  public record Option(String value, int setting, Times times, @Nullable Verdict verdict) {}

  public List<Option> options() {
    return Stream.concat(Stream.of(baseline), others.stream()).toList();
  }

  /** The quickest of those shown to beat the baseline, or else the baseline. */
  public Option best() {
    return others.stream()
        .filter(option -> requireNonNull(option.verdict()).kind() == Verdict.Kind.FASTER)
        .min(Comparator.comparingDouble(option -> option.times().median()))
        .orElse(baseline);
  }

  public static int comparisons(Design design) {
    return groups(design).stream().mapToInt(group -> group.settings().size() - 1).sum();
  }

  public static List<Question> allOf(Experiment experiment) {
    List<Group> groups = groups(experiment.design());
    List<Verdict.Pair> pairs =
        groups.stream()
            .flatMap(
                group ->
                    group.settings().stream()
                        .skip(1)
                        .map(
                            other ->
                                new Verdict.Pair(
                                    experiment.times(group.settings().get(0)),
                                    experiment.times(other))))
            .toList();
    Iterator<Verdict> verdicts = Verdict.ofAll(pairs, experiment.design().noise()).iterator();
    List<Question> questions = new ArrayList<>();
    for (Group group : groups) {
      List<Option> options = new ArrayList<>();
      for (int setting : group.settings()) {
        String value =
            requireNonNull(experiment.design().settings().get(setting).get(group.factor()));
        options.add(
            new Option(
                value,
                setting,
                experiment.times(setting),
                options.isEmpty() ? null : verdicts.next()));
      }
      questions.add(
          new Question(
              group.factor(), group.context(), options.get(0), options.subList(1, options.size())));
    }
    return questions;
  }

  private record Group(String factor, Map<String, String> context, List<Integer> settings) {}

  /**
   * A design lists settings in the order of each factor's values, so a group starts at its
   * baseline.
   */
  private static List<Group> groups(Design design) {
    List<Group> groups = new ArrayList<>();
    for (String factor : design.factors().keySet().stream().filter(Design::isCompared).toList()) {
      Map<Map<String, String>, List<Integer>> byContext = new LinkedHashMap<>();
      for (int setting = 0; setting < design.settings().size(); setting++) {
        Map<String, String> context = new LinkedHashMap<>(design.settings().get(setting));
        if (context.remove(factor) != null) {
          byContext.computeIfAbsent(context, unused -> new ArrayList<>()).add(setting);
        }
      }
      byContext.forEach((context, settings) -> groups.add(new Group(factor, context, settings)));
    }
    return groups.stream().filter(group -> group.settings().size() > 1).toList();
  }
}
