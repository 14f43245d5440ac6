package mrtwins.trace;

import java.util.ArrayList;
import java.util.List;
import mrtwins.console.Display;
import mrtwins.console.Table;
import mrtwins.observe.Step;
import org.apache.commons.text.WordUtils;

/** A trace for a terminal. Boxes stand side by side while they fit. */
public final class TraceText {
  private static final int LINE_WIDTH = 96;
  private static final int KEY_WIDTH = 36;
  private static final int VALUE_WIDTH = 76;
  private static final int GAP = 4;

  private TraceText() {}

  public static String of(Trace trace) {
    StringBuilder text = new StringBuilder("Trace of " + trace.title() + "\n");
    if (!trace.sampleNote().isEmpty()) {
      text.append(WordUtils.wrap(trace.sampleNote(), LINE_WIDTH, "\n", false)).append('\n');
    }
    for (Trace.Stage stage : trace.stages()) {
      text.append(
          "\n%d. %s  %s\n".formatted(stage.step().number(), stage.step(), stage.explanation()));
      List<List<String>> shelf = new ArrayList<>();
      for (Trace.Box box : stage.boxes()) {
        List<String> lines = lines(box, stage.step());
        if (!shelf.isEmpty()
            && shelf.stream().mapToInt(one -> width(one) + GAP).sum() + width(lines) > LINE_WIDTH) {
          text.append(sideBySide(shelf)).append('\n');
          shelf.clear();
        }
        shelf.add(lines);
      }
      text.append(sideBySide(shelf));
    }
    return text.toString();
  }

  private static List<String> lines(Trace.Box box, Step step) {
    Table table = new Table(step == Step.INPUT ? "rl" : "ll", step == Step.INPUT ? 2 : 1);
    for (Trace.Row row : box.rows()) {
      String value = row.link().isEmpty() ? row.value() : row.link() + " " + row.value();
      table.add(
          Display.clip(Display.safe(row.label()), KEY_WIDTH),
          Display.clip(Display.safe(value), VALUE_WIDTH));
    }
    List<String> lines = new ArrayList<>(List.of("[" + Display.safe(box.title()) + "]"));
    lines.addAll(box.rows().isEmpty() ? List.of("(nothing)") : table.toString().lines().toList());
    return lines;
  }

  private static String sideBySide(List<List<String>> boxes) {
    Table table = new Table("l".repeat(boxes.size()), GAP);
    for (int line = 0; line < boxes.stream().mapToInt(List::size).max().orElse(0); line++) {
      int index = line;
      table.add(boxes.stream().map(box -> index < box.size() ? box.get(index) : "").toList());
    }
    return table.toString().indent(3);
  }

  private static int width(List<String> lines) {
    return lines.stream().mapToInt(Display::width).max().orElse(0);
  }
}
