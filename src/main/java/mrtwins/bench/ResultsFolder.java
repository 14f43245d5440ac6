package mrtwins.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.console.Console;
import mrtwins.input.Refusal;
import mrtwins.output.FileLease;
import mrtwins.report.BenchReport;
import mrtwins.report.Document;
import mrtwins.report.DocumentMarkdown;
import mrtwins.report.DocumentPage;
import mrtwins.report.ReportFile;
import mrtwins.report.SamplesCsv;
import mrtwins.results.Results;

/** {@code results.json} and the reports drawn from it. One run writes there at a time. */
public final class ResultsFolder implements Closeable {
  private static final String DATA = "results.json";
  private static final List<String> REPORTS = List.of("report.html", "summary.md", "results.csv");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path folder;
  private final FileLease lease;
  private Results results;

  private ResultsFolder(Path folder, FileLease lease, Results results) {
    this.folder = folder;
    this.lease = lease;
    this.results = results;
  }

  public static ResultsFolder open(String name) throws IOException {
    Path folder = Path.of(name).toAbsolutePath();
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new Refusal("-o " + name + " is a file. Name a folder.");
    }
    if (!Files.exists(folder.resolve(DATA))
        && REPORTS.stream().map(folder::resolve).anyMatch(Files::exists)) {
      throw new Refusal(
          "-o "
              + name
              + " holds files that a report would replace, but no "
              + DATA
              + ". Choose another folder.");
    }
    Results stored =
        Files.exists(folder.resolve(DATA)) ? read(folder.resolve(DATA)) : Results.EMPTY;
    FileLease lease = FileLease.tryAcquire(Files.createDirectories(folder).resolve(".lock"));
    if (lease == null) {
      throw new Refusal(
          "Another benchmark is writing "
              + name
              + ". Wait for it: two at once spoil each other's times.");
    }
    return new ResultsFolder(folder, lease, stored);
  }

  private static Results read(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(file.toFile());
      int version = tree.path("formatVersion").asInt();
      if (version != Results.FORMAT_VERSION) {
        throw new Refusal(
            file
                + (version > Results.FORMAT_VERSION
                    ? " is from a newer version."
                    : " is not one of ours.")
                + " Choose another folder.");
      }
      return JSON.treeToValue(tree, Results.class);
    } catch (JacksonException e) {
      throw new Refusal(file + " is damaged or not one of ours. Choose another folder.", e);
    }
  }

  public Results results() {
    return results;
  }

  public void save(Results newer) throws IOException {
    results = newer;
    ReportFile.replace(folder.resolve(DATA), JSON.writeValueAsString(newer) + "\n");
  }

  /** Writes the reports, and prints the findings or the data. */
  public void report(Console console, boolean asJson) throws IOException {
    Document document = BenchReport.of(results);
    ReportFile.replace(folder.resolve(REPORTS.get(0)), DocumentPage.of(document));
    ReportFile.replace(folder.resolve(REPORTS.get(1)), DocumentMarkdown.of(document));
    ReportFile.replace(folder.resolve(REPORTS.get(2)), SamplesCsv.of(results));
    console.print(asJson ? JSON.writeValueAsString(results) + "\n" : document.leadAsText());
    console.out.flush();
    console.note("The report is " + folder.resolve(REPORTS.get(0)));
  }

  @Override
  public void close() throws IOException {
    lease.close();
    if (results.equals(Results.EMPTY) && requireNonNull(folder.toFile().list()).length == 0) {
      Files.delete(folder);
    }
  }
}
