package mrtwins.results;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a results folder holds: at most one experiment and one race for each platform. */
public record Results(
    int formatVersion, List<Experiment> experiments, @Nullable Micro micro, List<Race> races) {
  public static final int FORMAT_VERSION = 1;
  public static final Results EMPTY = new Results(FORMAT_VERSION, List.of(), null, List.of());

  public Optional<Experiment> experimentOn(String platform) {
    return experiments.stream().filter(one -> one.platform().equals(platform)).findAny();
  }

  public Results with(Experiment experiment) {
    return new Results(
        FORMAT_VERSION, replacing(experiments, experiment, Experiment::platform), micro, races);
  }

  public Results with(Micro newer) {
    return new Results(FORMAT_VERSION, experiments, newer, races);
  }

  public Results with(Race race) {
    return new Results(FORMAT_VERSION, experiments, micro, replacing(races, race, Race::platform));
  }

  private static <T> List<T> replacing(List<T> all, T newer, Function<T, String> platform) {
    return Stream.concat(
            all.stream().filter(one -> !platform.apply(one).equals(platform.apply(newer))),
            Stream.of(newer))
        .sorted(Comparator.comparing(platform))
        .toList();
  }
}
