package mrtwins.migrate.edit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mrtwins.source.Node;
import mrtwins.text.Lines;

/** Finds punctuation and names in the gaps between nodes, where only comments can mislead. */
final class Tokens {
  private static final Pattern COMMENT = Pattern.compile("//.*|(?s)/\\*.*?\\*/");

  private Tokens() {}

  /** The next position of a word or a sign. */
  static int find(String text, int from, String token) {
    int at = from;
    while (!startsAt(text, at, token)) {
      Matcher comment = COMMENT.matcher(text).region(at, text.length());
      at = comment.lookingAt() ? comment.end() : at + 1;
    }
    return at;
  }

  private static boolean startsAt(String text, int at, String token) {
    return text.startsWith(token, at)
        && !(Character.isJavaIdentifierStart(token.charAt(0))
            && (Character.isJavaIdentifierPart(text.charAt(at - 1))
                || Character.isJavaIdentifierPart(text.charAt(at + token.length()))));
  }

  /** The comments of a gap that is about to go, as code that keeps them. */
  static String comments(Node near, int from, int to) {
    return COMMENT
        .matcher(near.file().text())
        .region(from, to)
        .results()
        .map(
            found ->
                " "
                    + Edits.quote(found.start(), found.end())
                    + (found.group().startsWith("//") ? "\n\t\t" : ""))
        .collect(Collectors.joining());
  }

  static int lineStart(String text, int position) {
    int at = position;
    while (at > 0 && !Lines.isEnd(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  static int lineEnd(String text, int position) {
    int at = position;
    while (at < text.length() && !Lines.isEnd(text.charAt(at))) {
      at++;
    }
    return at;
  }

  static int nextLine(String text, int position) {
    int end = lineEnd(text, position);
    return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
  }

  static boolean startsLine(String text, int position) {
    return text.substring(lineStart(text, position), position).isBlank();
  }

  static boolean endsLine(String text, int position) {
    return text.substring(position, lineEnd(text, position)).isBlank();
  }

  /** Whether the line above this position's line is empty. */
  static boolean followsBlankLine(String text, int position) {
    int start = lineStart(text, position);
    return start > 1 && startsLine(text, start - (text.startsWith("\r\n", start - 2) ? 2 : 1));
  }

  static String indentation(String text, int position) {
    String line = text.substring(lineStart(text, position), lineEnd(text, position));
    return line.substring(0, line.length() - line.stripLeading().length());
  }
}
