package mrtwins.cli;

import java.io.IOException;
import mrtwins.bench.ResultsFolder;
import mrtwins.input.Refusal;
import mrtwins.run.Session;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a benchmark's results go. */
final class ResultsOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description =
          "A local folder for report.html, summary.md, results.json and results.csv. Required.")
  private @Nullable String folder;

  @Option(names = "--overwrite", description = "Replace results of the same kind that are there.")
  private boolean overwrite;

  @Option(names = "--json", description = "Print results.json instead of the findings.")
  boolean json;

  ResultsFolder open(Session session) throws IOException {
    return session.cleanup.add(ResultsFolder.open(name()));
  }

  /** Not required of picocli, which would then ask it of the parent command too. */
  String name() throws Refusal {
    if (folder == null) {
      throw new Refusal("Name a folder for the results with -o DIR.");
    }
    return folder;
  }

  boolean mayReplace() {
    return overwrite;
  }

  void checkReplaceable(boolean present, String what) throws Refusal {
    if (present && !overwrite) {
      throw new Refusal(
          name()
              + " already holds "
              + what
              + ". Add --overwrite to replace that, or choose another folder.");
    }
  }
}
