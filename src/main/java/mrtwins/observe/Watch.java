package mrtwins.observe;

import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import mrtwins.text.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;

/** Which records the tasks of a traced job note down, and where. */
public final class Watch {
  /** No task notes more, even if many keys begin alike. */
  public static final int MAX_NOTES = 1000;

  /** A key is known, and shown, by its first bytes. */
  private static final int KEY_BYTES = 200;

  private static final String FOLDER = "mrtwins.trace.folder";
  private static final String LINES = "mrtwins.trace.lines";
  private static final String KEYS = "mrtwins.trace.keys";

  public final Path folder;

  /** How many lines of each split. */
  public final int lines;

  private final Set<String> keys;

  public Watch(Path folder, int lines, Set<String> keys) {
    this.folder = folder;
    this.lines = lines;
    this.keys = keys;
  }

  static Watch load(Configuration conf) {
    Set<String> keys = new HashSet<>();
    for (String encoded : conf.getStringCollection(KEYS)) {
      byte[] key = Base64.getDecoder().decode(encoded);
      keys.add(Utf8.decode(key, 1, key.length));
    }
    return new Watch(new Path(conf.get(FOLDER)), conf.getInt(LINES, 0), keys);
  }

  public void store(Configuration conf) {
    conf.set(FOLDER, folder.toString());
    conf.setInt(LINES, lines);
    // The leading character keeps an empty key in the list.
    conf.setStrings(
        KEYS,
        keys.stream()
            .map(key -> Base64.getEncoder().encodeToString(Utf8.encode("=" + key)))
            .toArray(String[]::new));
  }

  public boolean follows(String key) {
    return keys.contains(key);
  }

  public static String shorten(Text text) {
    return shorten(text.getBytes(), 0, text.getLength());
  }

  public static String shorten(byte[] text, int from, int to) {
    if (to - from <= KEY_BYTES) {
      return Utf8.decode(text, from, to);
    }
    int end = from + KEY_BYTES;
    while (end > from && (text[end] & 0xC0) == 0x80) {
      end--;
    }
    return Utf8.decode(text, from, end) + "...";
  }
}
