package mrtwins.results;

import static mrtwins.results.Verdict.Kind.FASTER;
import static mrtwins.results.Verdict.Kind.NO_DIFFERENCE_DETECTED;
import static mrtwins.results.Verdict.Kind.SLOWER;
import static mrtwins.results.Verdict.Kind.TOO_FEW_RUNS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On seeded times with a long tail, as real ones have. */
class VerdictTest {
  private final Random random = new Random(1);

  @Test
  void equalSettingsAreSeldomCalledDifferentHoweverManyAreCompared() {
    long alarms =
        IntStream.range(0, 400)
            .filter(
                experiment -> {
                  Times baseline = times(10, 1);
                  List<Verdict.Pair> pairs =
                      Stream.generate(() -> new Verdict.Pair(baseline, times(10, 1)))
                          .limit(12)
                          .toList();
                  return Verdict.ofAll(pairs, 0).stream()
                      .anyMatch(verdict -> verdict.kind() != NO_DIFFERENCE_DETECTED);
                })
            .count();
    assertThat(alarms).isLessThanOrEqualTo(400 / 20);
  }

  @Test
  void aPlantedSlowdownIsFound() {
    List<Verdict.Pair> pairs =
        Stream.of(1.4, 1.0, 0.6)
            .map(scale -> new Verdict.Pair(times(10, 1), times(10, scale)))
            .toList();
    assertThat(Verdict.ofAll(pairs, 0.03))
        .extracting(Verdict::kind)
        .containsExactly(SLOWER, NO_DIFFERENCE_DETECTED, FASTER);
  }

  @Test
  void aSureButTinyDifferenceIsNoise() {
    List<Verdict.Pair> pair = List.of(new Verdict.Pair(times(5000, 1), times(5000, 1.02)));
    assertThat(Verdict.ofAll(pair, 0).get(0).kind()).isEqualTo(SLOWER);
    assertThat(Verdict.ofAll(pair, 0.03).get(0).kind()).isEqualTo(NO_DIFFERENCE_DETECTED);
  }

  @Test
  void tooFewRunsGiveNoVerdict() {
    assertThat(Verdict.ofAll(List.of(new Verdict.Pair(times(5, 1), times(5, 9))), 0).get(0).kind())
        .isEqualTo(TOO_FEW_RUNS);
    assertThat(times(5, 1).interval()).isEmpty();
    assertThat(Verdict.runsNeeded(100)).isGreaterThan(Verdict.runsNeeded(1));
  }

  @ParameterizedTest
  @CsvSource({"6, 1, 6", "10, 2, 9", "20, 6, 15"})
  void intervalsHaveTheRanksOfTheSignTest(int size, double low, double high) {
    Times ranks = new Times(IntStream.rangeClosed(1, size).asDoubleStream().boxed().toList());
    assertThat(ranks.interval()).hasValue(new Times.Interval(low, high));
  }

  @Test
  void oneWrongRunCostsASettingAllItsTimes() {
    Sample good = new Sample(0, 1, 1.0, null, List.of(), Map.of(), List.of(), 0);
    Experiment experiment = new Experiment("here", null, null, List.of(good));
    assertThat(experiment.times(0).size()).isOne();
    assertThat(experiment.plus(Sample.failed(0, 2, "Wrong output")).times(0).size()).isZero();
  }

  private Times times(int runs, double scale) {
    return new Times(
        Stream.generate(() -> scale * (1 + 0.1 * random.nextExponential())).limit(runs).toList());
  }
}
