package mrtwins.console;

import org.apache.commons.text.StringEscapeUtils;

/** Users' text as a CSV cell. */
public final class Csv {
  private Csv() {}

  /** An apostrophe in front keeps a spreadsheet from running the text as a formula. */
  public static String cell(String text) {
    if (text.isEmpty()) {
      return "\"\"";
    }
    String start = text.trim();
    boolean formula =
        text.charAt(0) == '\t' || (!start.isEmpty() && "=+-@＝＋－＠".indexOf(start.charAt(0)) >= 0);
    String cell = StringEscapeUtils.escapeCsv(formula ? "'" + text : text);
    // Where the list separator is a semicolon, it would start a new cell, and perhaps a formula.
    return cell.startsWith("\"") || (cell.indexOf(';') < 0 && cell.indexOf('\t') < 0)
        ? cell
        : '"' + cell + '"';
  }
}
