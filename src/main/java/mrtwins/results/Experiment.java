package mrtwins.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/** A design, and its samples so far. */
public record Experiment(
    String platform, Environment environment, Design design, List<Sample> samples) {
  /** The runs of a setting that have a time, warm-up left out; none if any run of it went wrong. */
  public List<Sample> timed(int setting) {
    if (hasFailed(setting)) {
      return List.of();
    }
    return samples.stream()
        .filter(one -> one.setting() == setting && one.round() > 0 && one.seconds() != null)
        .toList();
  }

  public Times times(int setting) {
    return new Times(timed(setting).stream().map(one -> requireNonNull(one.seconds())).toList());
  }

  public List<Sample> failures() {
    return samples.stream().filter(one -> one.failure() != null).toList();
  }

  public boolean hasFailed(int setting) {
    return failures().stream().anyMatch(failure -> failure.setting() == setting);
  }

  public Experiment plus(Sample sample) {
    return new Experiment(
        platform, environment, design, Stream.concat(samples.stream(), Stream.of(sample)).toList());
  }
}
