package mrtwins.check;

import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Collectors;
import mrtwins.console.Json;
import mrtwins.source.Finding;

/** A report for scripts. */
public final class ReportJson {
  private ReportJson() {}

  public static String of(Report report) {
    return "{\"files\":"
        + report.files
        + ",\"jobs\":"
        + array(report.jobs, ReportJson::job)
        + ",\"classesWithoutDriver\":"
        + array(report.classesWithoutDriver, ReportJson::job)
        + ",\"findings\":"
        + array(report.findings, ReportJson::finding)
        + ",\"unresolved\":"
        + array(report.unresolved, Json::quote)
        + ",\"compileErrors\":"
        + array(report.otherErrors, error -> Json.quote(error.toString()))
        + "}\n";
  }

  private static String job(LegacyJob job) {
    String parts =
        job.parts().entrySet().stream()
            .map(part -> Json.quote(part.getKey()) + ":" + array(part.getValue(), Json::quote))
            .collect(Collectors.joining(",", "{", "}"));
    return place(job.file(), job.line())
        + ",\"name\":"
        + Json.quote(job.name())
        + ",\"parts\":"
        + parts
        + "}";
  }

  private static String finding(Finding finding) {
    return place(finding.file(), finding.line())
        + ",\"id\":"
        + Json.quote(finding.id())
        + ",\"message\":"
        + Json.quote(finding.message())
        + "}";
  }

  private static String place(String file, int line) {
    return "{\"file\":" + Json.quote(file) + ",\"line\":" + line;
  }

  private static <T> String array(Collection<T> items, Function<T, String> form) {
    return items.stream().map(form).collect(Collectors.joining(",", "[", "]"));
  }
}
