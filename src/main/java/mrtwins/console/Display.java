package mrtwins.console;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import mrtwins.text.Utf8;

/** Text as a terminal shows it. */
public final class Display {
  private static final String[] UNITS = {"B", "kB", "MB", "GB", "TB"};

  private Display() {}

  public static String safe(byte[] text, int from, int to) {
    return safe(Utf8.decode(text, from, to));
  }

  /** Spells out what would move the cursor, recolour or reorder the screen, or is no text. */
  public static String safe(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (!isUnsafe(c)) {
        shown.appendCodePoint(c);
      } else if (c == '\t' || c == '\n' || c == '\r') {
        shown.append(c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r");
      } else if (c <= 0xFF || Utf8.isStray(c)) {
        shown.append(String.format("\\x%02X", c & 0xFF));
      } else {
        shown.append(String.format("\\u%04X", c));
      }
      at += Character.charCount(c);
    }
    return shown.toString();
  }

  /** For text outside a table, where a tab does no harm. */
  public static String safeButForTabs(String text) {
    return Arrays.stream(text.split("\t", -1)).map(Display::safe).collect(Collectors.joining("\t"));
  }

  static boolean isUnsafe(int c) {
    boolean reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return reorders || Character.isISOControl(c) || Utf8.isStray(c);
  }

  /** In columns: two for a Chinese character, none for a mark. */
  public static int width(String text) {
    return text.codePoints().map(Display::width).sum();
  }

  private static int width(int c) {
    if (c < 0x300) {
      return 1;
    }
    int type = UCharacter.getType(c);
    if (type == UCharacter.NON_SPACING_MARK
        || type == UCharacter.ENCLOSING_MARK
        || type == UCharacter.FORMAT) {
      return 0;
    }
    int width = UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
    return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH
        ? 2
        : 1;
  }

  /** Cut to at most {@code columns}, with dots for what is missing. */
  public static String clip(String text, int columns) {
    int used = 0;
    int fitsWithDots = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      used += width(c);
      at += Character.charCount(c);
      if (used > columns) {
        return text.substring(0, fitsWithDots) + "...";
      }
      fitsWithDots = used <= columns - 3 ? at : fitsWithDots;
    }
    return text;
  }

  public static String repeat(char c, int times) {
    char[] chars = new char[Math.max(0, times)];
    Arrays.fill(chars, c);
    return new String(chars);
  }

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Such as "1 file" and "2 files". */
  public static String amount(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  public static String size(double bytes) {
    int unit = 0;
    double scaled = bytes;
    for (; scaled >= 999.95 && unit < UNITS.length - 1; scaled /= 1000) {
      unit++;
    }
    return String.format(Locale.ROOT, unit == 0 ? "%.0f %s" : "%.1f %s", scaled, UNITS[unit]);
  }

  public static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.2f s", time.toNanos() / 1e9);
  }
}
