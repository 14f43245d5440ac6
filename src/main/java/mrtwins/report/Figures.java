package mrtwins.report;

import java.util.Locale;
import mrtwins.console.Display;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Tone;
import mrtwins.results.Times;
import mrtwins.results.Verdict;

/** Numbers and verdicts in words. */
final class Figures {
  private Figures() {}

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, seconds < 100 ? "%.2f s" : "%.0f s", seconds);
  }

  static String decimal(double value) {
    return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
  }

  static String size(double bytes) {
    return bytes > 0 ? Display.size(bytes) : "-";
  }

  /** The median and, in brackets, its 95% interval. */
  static Bar bar(String label, Times times, String remark, Tone tone) {
    if (times.size() == 0) {
      return Bar.plain(label, 0, "no time", remark, Tone.WORSE);
    }
    Times.Interval interval =
        times.interval().orElse(new Times.Interval(times.median(), times.median()));
    String spread =
        times.interval().isPresent()
            ? String.format(Locale.ROOT, " (%.2f to %.2f)", interval.low(), interval.high())
            : " (" + Display.amount(times.size(), "run") + ")";
    return new Bar(
        label,
        times.median(),
        interval.low(),
        interval.high(),
        times.values(),
        seconds(times.median()) + spread,
        remark,
        tone);
  }

  static String change(Verdict verdict) {
    return switch (verdict.kind()) {
      case FASTER -> String.format(Locale.ROOT, "%.2f times as fast", 1 / verdict.ratio());
      case SLOWER -> String.format(Locale.ROOT, "%.2f times as slow", verdict.ratio());
      case NO_DIFFERENCE_DETECTED -> "no difference detected";
      case TOO_FEW_RUNS -> "no verdict: too few runs";
    };
  }

  static String changeWithEvidence(Verdict verdict) {
    String p =
        verdict.p() < 0.001 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", verdict.p());
    return change(verdict) + (verdict.kind() == Verdict.Kind.TOO_FEW_RUNS ? "" : ", " + p);
  }
}
