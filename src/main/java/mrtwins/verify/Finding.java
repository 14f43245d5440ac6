package mrtwins.verify;

import java.util.List;

/**
 * One thing that is not the same on both sides.
 *
 * @param subject what it is about, the same in every comparison of two runs
 * @param ids the reference's entries that would explain it, the likeliest first
 */
public record Finding(
    Area area,
    Weight weight,
    String subject,
    String message,
    List<String> details,
    List<String> ids) {
  public enum Area {
    RUN,
    OUTPUT,
    COUNTERS,
    SETTINGS,
    FAILURES
  }

  public enum Weight {
    /** The sides disagree. */
    FAULT,
    /** They disagree, but so does the old side with itself. */
    UNSURE,
    /** Worth knowing, and no disagreement. */
    NOTE
  }

  static Finding fault(Area area, String subject, String message, String... ids) {
    return new Finding(area, Weight.FAULT, subject, message, List.of(), List.of(ids));
  }

  static Finding note(Area area, String subject, String message, String... ids) {
    return new Finding(area, Weight.NOTE, subject, message, List.of(), List.of(ids));
  }

  boolean isFault() {
    return weight == Weight.FAULT;
  }

  Finding showing(List<String> lines) {
    return new Finding(area, weight, subject, message, lines, ids);
  }

  Finding citing(List<String> likely) {
    return new Finding(area, weight, subject, message, details, likely);
  }

  Finding excused(Weight newWeight, String reason, String... newIds) {
    return new Finding(area, newWeight, subject, message + " " + reason, details, List.of(newIds));
  }
}
