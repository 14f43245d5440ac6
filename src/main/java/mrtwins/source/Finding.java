package mrtwins.source;

import java.util.Comparator;

/** Something to tell the user about a line. The id names an entry of the reference. */
public record Finding(String file, int line, String id, String message)
    implements Comparable<Finding> {
  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::file)
          .thenComparingInt(Finding::line)
          .thenComparing(Finding::id)
          .thenComparing(Finding::message);

  public Finding(Node place, String id, String message) {
    this(place.file().name(), place.line(), id, message);
  }

  @Override
  public int compareTo(Finding other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + id + ": " + message;
  }
}
