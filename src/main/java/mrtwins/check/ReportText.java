package mrtwins.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mrtwins.console.Display;

/** A report for people. */
public final class ReportText {
  private static final int MOST_NAMES = 12;

  private ReportText() {}

  /** The legacy jobs and classes, then the findings. */
  public static List<String> results(Report report) {
    List<String> lines = new ArrayList<>();
    for (LegacyJob job : report.jobs) {
      lines.add(place(job) + "legacy job" + (job.name().isEmpty() ? "" : " (" + job.name() + ")"));
      job.parts()
          .forEach(
              (role, names) -> lines.add("    %-20s %s".formatted(role, String.join(", ", names))));
    }
    for (LegacyJob type : report.classesWithoutDriver) {
      type.parts()
          .values()
          .forEach(
              roles ->
                  lines.add(
                      place(type)
                          + "legacy "
                          + String.join(" and ", roles)
                          + " "
                          + type.name()
                          + ", which no job here names"));
    }
    report.findings.forEach(finding -> lines.add(finding.toString()));
    return lines;
  }

  private static String place(LegacyJob job) {
    return job.file() + ":" + job.line() + ": ";
  }

  /** What could not be seen, then the totals. */
  public static List<String> notes(Report report) {
    List<String> notes = new ArrayList<>();
    if (!report.unresolved.isEmpty()) {
      List<String> names = outermost(report.unresolved);
      notes.add(
          "Could not resolve "
              + names.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
              + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "")
              + ". Code that needs them was checked only in part; add their jars with --classpath.");
    }
    if (!report.otherErrors.isEmpty()) {
      notes.add(
          "The sources have "
              + Display.amount(report.otherErrors.size(), "compile error")
              + ". The first: "
              + Display.clip(report.otherErrors.get(0).toString(), 300));
    }
    notes.add(
        Display.amount(report.files, "file")
            + ", "
            + Display.amount(report.jobs.size(), "legacy job")
            + ", "
            + Display.amount(report.findings.size(), "finding")
            + "."
            + (report.findings.isEmpty() ? "" : " 'mrtwins reference show ID' explains each."));
    return notes;
  }

  /** Without the packages inside others. */
  private static List<String> outermost(Set<String> names) {
    return names.stream()
        .filter(
            name ->
                names.stream()
                    .noneMatch(
                        other ->
                            name.startsWith(other + ".") && !other.equals("org.apache.hadoop")))
        .toList();
  }
}
