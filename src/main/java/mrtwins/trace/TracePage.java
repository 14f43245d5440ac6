package mrtwins.trace;

import java.io.IOException;
import java.util.Map;
import mrtwins.console.Display;
import mrtwins.job.Names;
import mrtwins.report.Page;

/** A trace as a picture: a row of boxes for each step, and lines where records flow. */
public final class TracePage {
  private static final int COLOURS = 8;

  private TracePage() {}

  public static String of(Trace trace) throws IOException {
    return Page.render(
        "trace",
        "Trace of " + trace.title(),
        Map.of(
            "sampleNote",
            trace.sampleNote(),
            "stages",
            trace.stages().stream().map(TracePage::stage).toList()),
        "trace.js");
  }

  private static Map<String, Object> stage(Trace.Stage stage) {
    return Map.of(
        "number", stage.step().number(),
        "name", Names.of(stage.step()),
        "explanation", stage.explanation(),
        "boxes", stage.boxes().stream().map(TracePage::box).toList());
  }

  private static Map<String, Object> box(Trace.Box box) {
    return Map.of(
        "lane", box.lane(),
        "heading", Display.safe(box.title()),
        "feeds", String.join(",", box.feeds()),
        "rows", box.rows().stream().map(TracePage::row).toList());
  }

  private static Map<String, Object> row(Trace.Row row) {
    return Map.of(
        "keyed",
        row.key() != null,
        "colour",
        row.reducer() < 0 ? "none" : Integer.toString(row.reducer() % COLOURS),
        "label",
        Display.safe(row.label()),
        "value",
        Display.safe((row.link().isEmpty() ? "" : "→ ") + row.value()));
  }
}
