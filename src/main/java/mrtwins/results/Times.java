package mrtwins.results;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.distribution.BinomialDistribution;

/** Repeated timings of one thing, in seconds. Nothing here assumes that they are normal. */
public record Times(List<Double> values) {
  /** With fewer, even the whole range covers the median less than 95% of the time. */
  public static final int ENOUGH = 6;

  /** A range of seconds. */
  public record Interval(double low, double high) {}

  public Times {
    values = values.stream().sorted().toList();
  }

  public int size() {
    return values.size();
  }

  public double median() {
    return (values.get(size() / 2) + values.get((size() - 1) / 2)) / 2;
  }

  /** The narrowest pair of ranks that holds the true median at least 95% of the time. */
  public Optional<Interval> interval() {
    BinomialDistribution below = new BinomialDistribution(null, size(), 0.5);
    int rank = -1;
    while (below.cumulativeProbability(rank + 1) <= 0.025) {
      rank++;
    }
    return rank < 0
        ? Optional.empty()
        : Optional.of(new Interval(values.get(rank), values.get(size() - 1 - rank)));
  }

  double[] toArray() {
    return values.stream().mapToDouble(value -> value).toArray();
  }
}
