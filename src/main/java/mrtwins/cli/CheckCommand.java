package mrtwins.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.check.Checker;
import mrtwins.check.Report;
import mrtwins.check.ReportJson;
import mrtwins.check.ReportText;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.source.Javac;
import mrtwins.source.SourceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads a user's jobs before or after a port. */
@Command(
    name = "check",
    description = {
      "Lists your legacy jobs, and finds the mistakes of a port in modern ones.",
      "Findings read FILE:LINE: ID: message. The exit code is 1 if there are any."
    },
    sortOptions = false,
    footer = {"%nExample:", "  mrtwins check src/main/java --classpath \"lib/*\""})
final class CheckCommand implements Callable<Integer> {
  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Mixin private SourceOptions sources = new SourceOptions();

  private final Console console;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<SourceFile> files = sources.read().files();
    Report report;
    try (Javac javac = sources.compiler(console)) {
      report = Checker.check(javac, files);
    }
    if (json) {
      console.print(ReportJson.of(report));
    } else {
      for (String line : ReportText.results(report)) {
        console.print(Display.safe(line) + "\n");
      }
    }
    console.out.flush();
    ReportText.notes(report).forEach(console::note);
    return report.findings.isEmpty() ? 0 : 1;
  }
}
