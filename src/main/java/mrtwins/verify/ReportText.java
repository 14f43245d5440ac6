package mrtwins.verify;

import java.util.List;
import java.util.stream.Stream;
import mrtwins.command.Program;
import mrtwins.console.Display;
import mrtwins.console.Table;
import mrtwins.verify.Finding.Area;
import mrtwins.verify.Finding.Weight;

/** A report for a person: the verdict, a line for each check, then the particulars. */
final class ReportText {
  private static final int FINDINGS_PER_AREA = 8;
  private static final int NAMES_SHOWN = 6;

  private final Report report;
  private final Report.Extent extent;
  private final StringBuilder text = new StringBuilder();

  ReportText(Report report) {
    this.report = report;
    extent = report.extent();
    line(
        switch (report.verdict()) {
          case AGREE -> "AGREE: on this input, the job does the same before and after.";
          case DIFFER ->
              "DIFFER: the port changes what the job does."
                  + (extent.ranBeforeAgain()
                      ? " A second run of the before side does not account for it."
                      : "");
          case NOT_DETERMINISTIC ->
              "NOT DETERMINISTIC: the before side does not agree with itself, so this input cannot show the port to be right.";
        });
    line("");
    if (in(Area.RUN).isEmpty()) {
      checks();
    }
    Stream.of(Area.values())
        .forEach(
            area ->
                list(
                    in(area).stream().filter(finding -> finding.weight() != Weight.NOTE).toList(),
                    ""));
    list(
        report.findings().stream().filter(finding -> finding.weight() == Weight.NOTE).toList(),
        "Note: ");
    renamed();
    report.findings().stream()
        .filter(Finding::isFault)
        .flatMap(finding -> finding.ids().stream())
        .findFirst()
        .ifPresent(id -> line("Read on with: " + Program.NAME + " reference show " + id));
  }

  @Override
  public String toString() {
    return text.toString().stripTrailing() + "\n";
  }

  private void checks() {
    boolean matched = extent.jobsBefore() == extent.jobsAfter();
    Table table = new Table("lll");
    table.add("Output", state(Area.OUTPUT), Display.amount(extent.records(), "record"));
    table.add(
        "Counters",
        matched ? state(Area.COUNTERS) : "not tried",
        matched ? Display.amount(extent.counters(), "counter") : "");
    table.add("Settings", state(Area.SETTINGS), Display.amount(extent.jobsBefore(), "job"));
    List<Integer> failed = extent.failedJobs();
    table.add(
        "Failed task",
        failed.isEmpty() ? "not tried" : state(Area.FAILURES),
        failed.isEmpty()
            ? ""
            : (in(Area.FAILURES).isEmpty() ? "both drivers notice, in " : "tried in ")
                + failed.size()
                + " of "
                + Display.amount(extent.jobsBefore(), "job"));
    text.append(table);
    line("");
  }

  private String state(Area area) {
    List<Weight> weights = in(area).stream().map(Finding::weight).toList();
    return weights.contains(Weight.FAULT)
        ? "DIFFERENT"
        : weights.contains(Weight.UNSURE) ? "UNSURE" : weights.isEmpty() ? "same" : "see notes";
  }

  private void list(List<Finding> findings, String prefix) {
    for (Finding finding : findings.subList(0, Math.min(findings.size(), FINDINGS_PER_AREA))) {
      line(prefix + finding.message());
      finding.details().forEach(detail -> line("    " + detail));
      if (!finding.ids().isEmpty()) {
        line(
            "    " + (finding.isFault() ? "Likely: " : "See: ") + String.join(", ", finding.ids()));
      }
    }
    close(findings.size(), FINDINGS_PER_AREA);
  }

  private void renamed() {
    if (!report.renamed().isEmpty()) {
      line("Output files change their names (part-names). Check whatever reads them:");
      report.renamed().entrySet().stream()
          .limit(NAMES_SHOWN)
          .forEach(names -> line("    " + names.getKey() + " -> " + names.getValue()));
      close(report.renamed().size(), NAMES_SHOWN);
    }
  }

  private void close(int count, int shown) {
    if (count > shown) {
      line("    and " + Display.number(count - shown) + " more, which --json lists.");
    }
    if (count > 0) {
      line("");
    }
  }

  private List<Finding> in(Area area) {
    return report.findings().stream().filter(finding -> finding.area() == area).toList();
  }

  private void line(String line) {
    text.append(Display.safe(line)).append('\n');
  }
}
