package mrtwins.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Rows of cells in columns that line up, for Chinese too. Cells are made safe to show. */
public final class Table {
  private final String alignments;
  private final String gap;
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String alignments) {
    this(alignments, 2);
  }

  /** One letter a column: {@code l} for left, {@code r} for right. */
  public Table(String alignments, int gap) {
    this.gap = Display.repeat(' ', gap);
    this.alignments = alignments;
  }

  public void add(String... cells) {
    add(Arrays.asList(cells));
  }

  public void add(List<String> cells) {
    rows.add(cells.stream().map(Display::safe).collect(Collectors.toList()));
  }

  @Override
  public String toString() {
    int[] widths = new int[alignments.length()];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], Display.width(row.get(column)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      int rowStart = text.length();
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        String padding = Display.repeat(' ', widths[column] - Display.width(cell));
        text.append(alignments.charAt(column) == 'r' ? padding + cell : cell + padding).append(gap);
      }
      while (text.length() > rowStart && text.charAt(text.length() - 1) == ' ') {
        text.setLength(text.length() - 1);
      }
      text.append('\n');
    }
    return text.toString();
  }
}
