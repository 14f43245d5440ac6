package mrtwins.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import mrtwins.job.Names;

/** Reads entries in the format that the top of differences.txt explains. */
final class EntryFile {
  private EntryFile() {}

  static List<Entry> read(Entry.Kind kind) {
    String text = Resources.lines(Names.of(kind) + "s.txt").collect(Collectors.joining("\n"));
    List<Entry> entries = new ArrayList<>();
    String area = "";
    for (String block : text.split("\n(?=\\[|== )", -1)) {
      if (block.startsWith("== ")) {
        area = block.substring("== ".length());
      } else {
        entries.add(parse(kind, area, block.lines().toList()));
      }
    }
    return entries;
  }

  private static Entry parse(Entry.Kind kind, String area, List<String> lines) {
    String[] heading = lines.get(0).substring(1).split("] ", 2);
    Map<String, String> fields = new LinkedHashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] field = line.split(": ", 2);
      fields.put(field[0], field[1]);
    }
    String harm = fields.remove("harm");
    String sources = fields.remove("source");
    Map<Place, Observations> expected = takeExpectations(fields);
    return new Entry(
        heading[0],
        kind,
        harm == null ? null : Harm.valueOf(harm.toUpperCase(Locale.ROOT)),
        area,
        heading[1],
        Collections.unmodifiableMap(fields),
        sources == null ? List.of() : List.of(sources.split(" ")),
        expected);
  }

  private static Map<Place, Observations> takeExpectations(Map<String, String> fields) {
    Map<Place, Observations> expected = new EnumMap<>(Place.class);
    for (Place place : Place.values()) {
      String both = fields.remove(Names.of(place));
      String legacy = fields.remove(Names.of(place) + " legacy");
      String modern = fields.remove(Names.of(place) + " modern");
      if (both != null) {
        expected.put(place, new Observations(both, both));
      } else if (legacy != null && modern != null) {
        expected.put(place, new Observations(legacy, modern));
      }
    }
    return Collections.unmodifiableMap(expected);
  }
}
