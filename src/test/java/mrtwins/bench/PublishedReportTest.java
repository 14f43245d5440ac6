package mrtwins.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.console.Console;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report in {@code benchmarks/} is also the sample of a stored {@code results.json}. */
class PublishedReportTest {
  @Test
  void itsStoredResultsOpenAndGiveItsPages(@TempDir Path dir) throws IOException {
    Path published = Shell.PROJECT.resolve("benchmarks/report");
    Files.copy(published.resolve("results.json"), dir.resolve("results.json"));
    OutputStream nowhere = OutputStream.nullOutputStream();
    try (ResultsFolder folder = ResultsFolder.open(dir.toString())) {
      folder.report(
          new Console(InputStream.nullInputStream(), nowhere, nowhere, null, null), false);
    }

    for (String name : List.of("report.html", "summary.md", "results.csv")) {
      assertThat(dir.resolve(name)).hasSameBinaryContentAs(published.resolve(name));
    }
  }
}
