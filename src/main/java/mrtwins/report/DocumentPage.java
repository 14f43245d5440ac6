package mrtwins.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.job.Names;
import mrtwins.report.Document.Bar;
import mrtwins.report.Document.Bars;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Timeline;

/** A document as HTML. Charts are plain boxes, so they reflow on a phone and need no script. */
public final class DocumentPage {
  private static final int MAX_LANES = 24;

  private DocumentPage() {}

  public static String of(Document document) throws IOException {
    List<Document.Section> all =
        Stream.concat(Stream.of(document.lead()), document.sections().stream()).toList();
    List<Map<String, Object>> sections =
        IntStream.range(0, all.size())
            .<Map<String, Object>>mapToObj(
                i ->
                    Map.of(
                        "id",
                        i,
                        "heading",
                        all.get(i).heading(),
                        "blocks",
                        all.get(i).blocks().stream().map(DocumentPage::block).toList()))
            .toList();
    return Page.render("document", document.title(), Map.of("sections", sections));
  }

  /** Under its type's name, by which the template picks its part. */
  private static Map<String, Object> block(Block block) {
    Object view =
        block instanceof Bars bars
            ? bars(bars)
            : block instanceof Timeline timeline ? timeline(timeline) : block;
    return Map.of(block.getClass().getSimpleName(), view);
  }

  private static Map<String, Object> bars(Bars chart) {
    double longest =
        chart.bars().stream()
            .flatMap(bar -> Stream.concat(Stream.of(bar.high()), bar.samples().stream()))
            .reduce(0.0, Math::max);
    return Map.of(
        "caption",
        chart.caption(),
        "bars",
        chart.bars().stream().map(bar -> bar(bar, longest)).toList());
  }

  private static Map<String, Object> bar(Bar bar, double longest) {
    return Map.of(
        "label", Display.safe(bar.label()),
        "figure", bar.figure(),
        "remark", bar.remark(),
        "tone", Names.of(bar.tone()),
        "length", span(0, bar.value(), longest),
        "interval", bar.low() < bar.high() ? span(bar.low(), bar.high(), longest) : "",
        "marks", bar.samples().stream().map(sample -> "left:" + percent(sample, longest)).toList());
  }

  private static Map<String, Object> timeline(Timeline timeline) {
    List<Map<String, Object>> lanes = new ArrayList<>();
    for (String kind : List.of("map", "reduce")) {
      timeline.tasks().stream()
          .filter(task -> task.kind().equals(kind))
          .limit(MAX_LANES / 2)
          .forEach(
              task ->
                  lanes.add(
                      Map.of(
                          "label",
                          kind + " " + task.number(),
                          "kind",
                          kind,
                          "shuffle",
                          span(task.start(), task.shuffleEnd(), timeline.seconds()),
                          "work",
                          span(task.shuffleEnd(), task.end(), timeline.seconds()))));
    }
    int omitted = timeline.tasks().size() - lanes.size();
    return Map.of(
        "caption",
        timeline.caption()
            + (omitted > 0 ? " " + Display.amount(omitted, "task") + " not shown." : ""),
        "end",
        Figures.seconds(timeline.seconds()),
        "lanes",
        lanes);
  }

  private static String span(double from, double to, double whole) {
    return "left:" + percent(from, whole) + ";width:" + percent(to - from, whole);
  }

  private static String percent(double part, double whole) {
    return String.format(
        Locale.ROOT, "%.2f%%", whole > 0 ? Math.max(0, Math.min(100, 100 * part / whole)) : 0);
  }
}
