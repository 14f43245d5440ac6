package mrtwins.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.report.Document.Bars;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Grid;
import mrtwins.report.Document.Heading;
import mrtwins.report.Document.Paragraph;
import mrtwins.report.Document.Points;

/** A document as Markdown. Charts become tables, and timelines are left to the page. */
public final class DocumentMarkdown {
  private DocumentMarkdown() {}

  public static String of(Document document) {
    StringBuilder text = new StringBuilder("# " + escape(document.title()) + "\n");
    for (Document.Section section :
        Stream.concat(Stream.of(document.lead()), document.sections().stream()).toList()) {
      text.append("\n## ").append(escape(section.heading())).append('\n');
      section.blocks().stream()
          .map(DocumentMarkdown::block)
          .filter(block -> !block.isEmpty())
          .forEach(block -> text.append('\n').append(block));
    }
    return text.toString();
  }

  private static String block(Block block) {
    if (block instanceof Heading heading) {
      return "### " + escape(heading.text()) + "\n";
    }
    if (block instanceof Paragraph paragraph) {
      return escape(paragraph.text()) + "\n";
    }
    if (block instanceof Points list) {
      return list.points().stream()
          .map(point -> "- **" + escape(point.label()) + ":** " + escape(point.text()) + "\n")
          .collect(Collectors.joining());
    }
    if (block instanceof Bars chart) {
      List<List<String>> rows =
          chart.bars().stream()
              .map(bar -> List.of(bar.label(), bar.figure(), bar.remark()))
              .toList();
      return escape(chart.caption())
          + "\n\n"
          + block(new Grid(List.of("", "Figure", "Remark"), rows));
    }
    if (block instanceof Grid grid) {
      return row(grid.header())
          + "|---".repeat(grid.header().size())
          + "|\n"
          + grid.rows().stream().map(DocumentMarkdown::row).collect(Collectors.joining());
    }
    return "";
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(DocumentMarkdown::escape)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  /** An underscore within a word does nothing, and counters' names are full of them. */
  private static String escape(String text) {
    return Display.safe(text)
        .replaceAll("[\\\\`*\\[\\]<>|&#~$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0");
  }
}
