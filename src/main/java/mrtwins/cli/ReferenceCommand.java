package mrtwins.cli;

import java.io.IOException;
import java.util.List;
import mrtwins.command.Program;
import mrtwins.console.Console;
import mrtwins.reference.Catalogue;
import mrtwins.reference.Entry;
import mrtwins.reference.EntryJson;
import mrtwins.reference.EntryText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Looks things up in the migration reference. */
@Command(
    name = "reference",
    description = "Lists, explains and proves the differences between the two APIs.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  mrtwins reference list combiner",
      "  mrtwins reference show key-advances",
      "  mrtwins reference run"
    })
final class ReferenceCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final Console console;

  ReferenceCommand(Console console) {
    this.console = console;
  }

  @Spec
  void addRunCommand(CommandSpec spec) {
    spec.addSubcommand("run", CommandSpec.forAnnotatedObject(new ReferenceRunCommand(console)));
  }

  @Command(
      name = "list",
      description = "Names the differences, worst first, with harm and area.",
      footer = "%nExample:%n  mrtwins reference list silent combiner")
  int list(
      @Parameters(
              paramLabel = "WORD",
              description =
                  "Search all entries for those that have each word, or a piece of an error message.")
          @Nullable List<String> words,
      @Option(names = "--all", description = "Also the traps, myths and topics.") boolean all,
      @Option(names = "--json", description = "Print the entries as JSON.") boolean json,
      @Option(
              names = {"-h", "--help"},
              usageHelp = true,
              description = "Show this help.")
          boolean unusedHelp)
      throws IOException {
    List<Entry> entries =
        words == null
            ? all ? Catalogue.entries() : Catalogue.of(Entry.Kind.DIFFERENCE)
            : Catalogue.entries().stream()
                .filter(entry -> words.stream().allMatch(entry::mentions))
                .toList();
    console.print(json ? EntryJson.list(entries) : EntryText.list(entries));
    console.out.flush();
    console.note(
        entries.isEmpty()
            ? "No entry has all of those words."
            : "To read one: " + Program.NAME + " reference show " + entries.get(0).id());
    return 0;
  }

  @Command(
      name = "show",
      description = "Explains one entry, with its code in both APIs.",
      footer = "%nExample:%n  mrtwins reference show conf-copied")
  int show(
      @Parameters(paramLabel = "ID", description = "As in a list, or in a finding.") String id,
      @Option(names = "--json", description = "Print the entry as JSON.") boolean json,
      @Option(
              names = {"-h", "--help"},
              usageHelp = true,
              description = "Show this help.")
          boolean unusedHelp)
      throws IOException {
    Entry entry = Catalogue.get(id);
    console.print(json ? EntryJson.of(entry) : EntryText.of(entry));
    return 0;
  }
}
