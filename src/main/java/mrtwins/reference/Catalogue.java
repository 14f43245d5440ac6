package mrtwins.reference;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import mrtwins.input.Refusal;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** All entries of the reference: differences, worst first, then traps, myths and topics. */
public final class Catalogue {
  private static final List<Entry> ENTRIES =
      Stream.of(Entry.Kind.values())
          .flatMap(kind -> EntryFile.read(kind).stream())
          .sorted(
              Comparator.comparing(Entry::harm, Comparator.nullsLast(Comparator.naturalOrder())))
          .toList();

  private Catalogue() {}

  public static List<Entry> entries() {
    return ENTRIES;
  }

  public static List<Entry> of(Entry.Kind kind) {
    return ENTRIES.stream().filter(entry -> entry.kind() == kind).toList();
  }

  /** Whether {@code reference show} explains this id. */
  public static boolean knows(String id) {
    return ENTRIES.stream().anyMatch(entry -> entry.id().equals(id));
  }

  public static Entry get(String id) throws Refusal {
    return ENTRIES.stream()
        .filter(entry -> entry.id().equals(id))
        .findFirst()
        .orElseThrow(() -> unknown(id));
  }

  private static Refusal unknown(String id) {
    String typed = id.toLowerCase(Locale.ROOT);
    List<String> near =
        ENTRIES.stream()
            .map(Entry::id)
            .filter(
                known ->
                    known.contains(typed) || new LevenshteinDistance(3).apply(known, typed) >= 0)
            .limit(3)
            .toList();
    return new Refusal(
        "The reference has no entry '"
            + id
            + "'. "
            + (near.isEmpty() ? "" : "Did you mean " + String.join(" or ", near) + "? ")
            + "'reference list WORD' searches it.");
  }
}
