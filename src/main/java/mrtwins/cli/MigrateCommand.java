package mrtwins.cli;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import mrtwins.command.Program;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.migrate.Diff;
import mrtwins.migrate.Migration;
import mrtwins.migrate.TreeWriter;
import mrtwins.source.Javac;
import mrtwins.source.SourceTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Rewrites legacy sources. */
@Command(
    name = "migrate",
    description =
        "Ports Java sources from the legacy API to the modern one. With neither -o nor --write, prints a diff.",
    footer = {"%nExample:", "  mrtwins migrate src/main/java --classpath 'lib/*' -o ported"})
final class MigrateCommand implements Callable<Integer> {
  @Mixin private SourceOptions sources = new SourceOptions();

  @Option(
      names = "-o",
      paramLabel = "DIR",
      description = "Write the whole tree to this new folder.")
  private @Nullable Path output;

  @Option(names = "--write", description = "Change the files in place.")
  private boolean inPlace;

  @Option(
      names = "--json",
      description = "Print the changed files and the findings as JSON, and no diff.")
  private boolean json;

  private final Console console;

  MigrateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (inPlace && output != null) {
      throw new Refusal("Choose either -o or --write.");
    }
    SourceTree tree = sources.read();
    if (output != null) {
      TreeWriter.checkTarget(tree.root(), output);
    }
    Migration.Result result;
    try (Javac javac = sources.compiler(console)) {
      result = Migration.of(tree.files(), javac);
    }
    if (output != null) {
      TreeWriter.copy(tree.root(), result.changes(), output);
    } else if (inPlace) {
      TreeWriter.overwrite(result.changes());
    } else if (!json) {
      printDiff(tree, result);
    }
    report(result);
    return result.left().isEmpty() ? 0 : 1;
  }

  private void printDiff(SourceTree tree, Migration.Result result) throws IOException {
    for (Migration.Change change : result.changes()) {
      String diff =
          Diff.of(
              change,
              TreeWriter.relative(tree.root(), change.after())
                  .toString()
                  .replace(File.separatorChar, '/'));
      if (console.outIsTerminal) {
        console.print(
            diff.lines()
                .map(line -> Display.safe(line.replace("\t", "    ")) + "\n")
                .collect(Collectors.joining()));
      } else {
        console.out.write(change.after().with(diff).bytes());
      }
    }
  }

  private void report(Migration.Result result) throws IOException {
    if (json) {
      List<String> changed =
          result.changes().stream().map(change -> change.after().name()).toList();
      console.print(
          new ObjectMapper()
                  .writerWithDefaultPrettyPrinter()
                  .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                  .writeValueAsString(
                      new TreeMap<>(
                          Map.of(
                              "changed", changed, "left", result.left(), "notes", result.notes())))
              + "\n");
    }
    console.out.flush();
    result.notes().forEach(note -> console.note(note.toString()));
    if (!result.left().isEmpty()) {
      console.note("Not ported:");
      result.left().forEach(finding -> console.note(finding.toString()));
    }
    String verb = inPlace || output != null ? "Ported " : "Would port ";
    console.note(
        result.legacyFiles() == 0
            ? "Nothing to port: no file uses the legacy API."
            : verb
                + (result.legacyFiles() - result.filesLeft())
                + " of "
                + Display.amount(result.legacyFiles(), "legacy file")
                + ". '"
                + Program.NAME
                + " reference show ID' explains a finding, and 'verify' tests a port.");
  }
}
