package mrtwins.reference;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What becomes of each class of the legacy API. Names are qualified, with dots for nested classes.
 */
public final class ClassMap {
  public static final String LEGACY = "org.apache.hadoop.mapred.";
  public static final String MODERN = "org.apache.hadoop.mapreduce.";

  public enum Kind {
    TWIN,
    REPLACE,
    KEEP,
    NONE
  }

  public record Entry(String legacy, Kind kind, List<String> modern, String remark) {}

  private static final Map<String, Entry> ENTRIES = load();

  private ClassMap() {}

  public static Collection<Entry> entries() {
    return ENTRIES.values();
  }

  public static Optional<Entry> of(String legacyClass) {
    return Optional.ofNullable(ENTRIES.get(legacyClass));
  }

  public static Optional<String> twinOf(String legacyClass) {
    return of(legacyClass)
        .filter(entry -> entry.kind == Kind.TWIN)
        .map(entry -> entry.modern.get(0));
  }

  private static Map<String, Entry> load() {
    Map<String, Entry> entries = new LinkedHashMap<>();
    for (List<String> cells : Resources.rows("classes.txt").toList()) {
      String legacy = qualify(LEGACY, cells.get(0));
      Kind kind = Kind.valueOf(cells.get(1).toUpperCase(Locale.ROOT));
      List<String> modern =
          Stream.of(cells.get(2).split(" "))
              .filter(name -> !name.isEmpty())
              .map(name -> qualify(MODERN, name))
              .toList();
      entries.put(legacy, new Entry(legacy, kind, modern, cells.get(3)));
    }
    return entries;
  }

  static String qualify(String prefix, String name) {
    return name.startsWith("org.") ? name : prefix + name;
  }
}
