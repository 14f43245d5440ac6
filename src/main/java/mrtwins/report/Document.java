package mrtwins.report;

import java.util.List;
import mrtwins.console.Display;
import mrtwins.results.Sample;
import org.apache.commons.text.WordUtils;

/** A report, apart from its form. All of its strings are plain text. */
public record Document(String title, Section lead, List<Section> sections) {
  /** A heading and what stands under it. */
  public record Section(String heading, List<Block> blocks) {}

  /** The parts that reports are made of. */
  public sealed interface Block {}

  /** A heading within a section. */
  public record Heading(String text) implements Block {}

  /** Running text. */
  public record Paragraph(String text) implements Block {}

  /** Findings, each a label and a sentence or two. */
  public record Points(List<Point> points) implements Block {}

  /** One finding. */
  public record Point(String label, String text) {}

  /** A table whose first column names each row. */
  public record Grid(List<String> header, List<List<String>> rows) implements Block {}

  /** A bar chart. */
  public record Bars(String caption, List<Bar> bars) implements Block {}

  /** A bar, with an interval unless {@code low} equals {@code high}, and a mark for each sample. */
  public record Bar(
      String label,
      double value,
      double low,
      double high,
      List<Double> samples,
      String figure,
      String remark,
      Tone tone) {
    public static Bar plain(String label, double value, String figure, String remark, Tone tone) {
      return new Bar(label, value, value, value, List.of(), figure, remark, tone);
    }
  }

  /** What a bar's colour says. */
  public enum Tone {
    NEUTRAL,
    BETTER,
    WORSE
  }

  /** When each task of one run was at work. */
  public record Timeline(String caption, double seconds, List<Sample.Task> tasks)
      implements Block {}

  /** The findings, for a terminal. */
  public String leadAsText() {
    StringBuilder text = new StringBuilder();
    for (Block block : lead.blocks()) {
      if (block instanceof Heading heading) {
        text.append(text.isEmpty() ? "" : "\n").append(Display.safe(heading.text())).append('\n');
      } else if (block instanceof Points list) {
        list.points()
            .forEach(
                point ->
                    text.append("  ")
                        .append(
                            WordUtils.wrap(
                                Display.safe(point.label() + ": " + point.text()),
                                94,
                                "\n    ",
                                false))
                        .append('\n'));
      }
    }
    return text.toString();
  }
}
