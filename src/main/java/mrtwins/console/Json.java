package mrtwins.console;

/** Users' text as a JSON string. */
public final class Json {
  private Json() {}

  /**
   * Also escapes what a terminal would act on. A kept byte becomes a lone surrogate, as in Python.
   */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (c == '"' || c == '\\') {
        quoted.append('\\').append((char) c);
      } else if (Display.isUnsafe(c)) {
        quoted.append(String.format("\\u%04x", c));
      } else {
        quoted.appendCodePoint(c);
      }
      at += Character.charCount(c);
    }
    return quoted.append('"').toString();
  }
}
