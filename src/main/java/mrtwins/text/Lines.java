package mrtwins.text;

/** Line ends as Hadoop knows them: LF, CR or CRLF. */
public final class Lines {
  private Lines() {}

  public static boolean isEnd(int character) {
    return character == '\n' || character == '\r';
  }

  /** Where the line that starts at {@code from} ends, its terminator left out. */
  public static int end(byte[] text, int from, int to) {
    return Bytes.indexOfEither(text, from, to, '\n', '\r');
  }

  /** Where the line after the one that ends at {@code end} starts. */
  public static int next(byte[] text, int end, int to) {
    return end + 1 < to && text[end] == '\r' && text[end + 1] == '\n' ? end + 2 : end + 1;
  }
}
