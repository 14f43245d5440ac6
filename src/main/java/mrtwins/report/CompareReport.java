package mrtwins.report;

import java.util.ArrayList;
import java.util.List;
import mrtwins.compare.Comparison;
import mrtwins.compare.ComparisonText;
import mrtwins.console.Display;
import mrtwins.job.JobResult;
import mrtwins.job.Names;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Point;
import mrtwins.report.Document.Section;

/** Comparisons of the two APIs as a document. */
public final class CompareReport {
  private CompareReport() {}

  public static Document of(List<Comparison> comparisons) {
    List<Point> verdicts = comparisons.stream().map(CompareReport::verdict).toList();
    List<Section> sections =
        new ArrayList<>(comparisons.stream().map(CompareReport::section).toList());
    sections.add(
        new Section(
            "Method",
            List.of(
                new Document.Paragraph(ComparisonText.ABOUT_TIMES),
                new Document.Paragraph(ComparisonText.ABOUT_IN_MAPPER))));
    String title =
        "Legacy and modern MapReduce compared: "
            + Names.of(comparisons.get(0).setting().spec().kind);
    return new Document(
        title, new Section("Findings", List.of(new Document.Points(verdicts))), sections);
  }

  private static Point verdict(Comparison one) {
    String outputs =
        one.output().identical()
            ? "Both APIs wrote the same " + Display.amount(one.output().bytes(), "byte")
            : "The outputs differ";
    String counters =
        one.faultyCounters().isEmpty()
            ? ""
            : " Counters that must match and do not: "
                + String.join(", ", one.faultyCounters())
                + ".";
    return new Point(
        one.agrees() ? "Identical" : "DIFFERENT",
        outputs + " with " + one.setting().describe() + "." + counters);
  }

  private static Section section(Comparison one) {
    List<Block> blocks = new ArrayList<>();
    if (!one.output().identical()) {
      List<List<String>> records =
          one.output().differences().stream()
              .map(
                  record ->
                      List.of(
                          record.api(),
                          record.part(),
                          Long.toString(record.line()),
                          Display.clip(Display.safe(record.text()), 200)))
              .toList();
      blocks.add(new Document.Grid(List.of("Only in", "File", "Line", "Record"), records));
    }
    blocks.add(
        new Document.Bars(
            "Wall time", List.of(bar("legacy", one.legacy()), bar("modern", one.modern()))));
    blocks.add(CounterGrid.of(one.legacy().counters, one.modern().counters));
    return new Section(one.setting().describe(), blocks);
  }

  private static Bar bar(String api, JobResult result) {
    String tasks =
        Display.amount(result.maps, "map task") + ", " + Display.amount(result.reducers, "reducer");
    return Bar.plain(
        api,
        result.wallTime.toMillis() / 1e3,
        Display.seconds(result.wallTime),
        tasks,
        Document.Tone.NEUTRAL);
  }
}
