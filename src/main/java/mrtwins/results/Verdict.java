package mrtwins.results;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.MannWhitneyUTest;

/**
 * How one set of times compares with a baseline.
 *
 * @param ratio of the medians; below 1 is faster
 * @param p by Mann-Whitney, corrected for the number of comparisons
 */
public record Verdict(Kind kind, double ratio, double p) {
  private static final double ALPHA = 0.05;

  /** What may be said. */
  public enum Kind {
    FASTER,
    SLOWER,
    NO_DIFFERENCE_DETECTED,
    TOO_FEW_RUNS
  }

  /** Two things to compare. */
  public record Pair(Times baseline, Times other) {}

  /** By Holm's method, so that the chance of any false alarm among all of them is at most 5%. */
  public static List<Verdict> ofAll(List<Pair> pairs, double noise) {
    double[] raw =
        pairs.stream()
            .mapToDouble(
                pair ->
                    isEnough(pair, pairs.size())
                        ? test(pair.baseline().toArray(), pair.other().toArray())
                        : 1)
            .toArray();
    double[] corrected = new double[raw.length];
    int left = raw.length;
    double floor = 0;
    for (int index :
        IntStream.range(0, raw.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> raw[i]))
            .toList()) {
      floor = Math.max(floor, Math.min(1, left-- * raw[index]));
      corrected[index] = floor;
    }
    return IntStream.range(0, raw.length)
        .mapToObj(i -> judge(pairs.get(i), corrected[i], noise, pairs.size()))
        .toList();
  }

  /** The fewest runs a side with which so many comparisons can show anything. */
  public static int runsNeeded(int comparisons) {
    int runs = Times.ENOUGH;
    while (comparisons * bestCase(runs) >= ALPHA) {
      runs++;
    }
    return runs;
  }

  private static Verdict judge(Pair pair, double p, double noise, int comparisons) {
    if (!isEnough(pair, comparisons)) {
      return new Verdict(Kind.TOO_FEW_RUNS, Double.NaN, Double.NaN);
    }
    double ratio = pair.other().median() / pair.baseline().median();
    boolean differs = p < ALPHA && Math.max(ratio, 1 / ratio) > 1 + noise;
    return new Verdict(
        !differs ? Kind.NO_DIFFERENCE_DETECTED : ratio < 1 ? Kind.FASTER : Kind.SLOWER, ratio, p);
  }

  private static boolean isEnough(Pair pair, int comparisons) {
    return Math.min(pair.baseline().size(), pair.other().size()) >= runsNeeded(comparisons);
  }

  private static double bestCase(int runs) {
    return test(
        IntStream.range(0, runs).asDoubleStream().toArray(),
        IntStream.range(runs, 2 * runs).asDoubleStream().toArray());
  }

  private static double test(double[] a, double[] b) {
    return new MannWhitneyUTest().mannWhitneyUTest(a, b);
  }
}
