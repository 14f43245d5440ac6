package mrtwins.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.reference.Catalogue;
import mrtwins.reference.Entry;
import mrtwins.reference.EntryJson;
import mrtwins.reference.Place;
import mrtwins.reference.Proof;
import mrtwins.reference.Prover;
import mrtwins.run.Session;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Holds the migration reference to what Hadoop does. */
@Command(
    name = "run",
    description = {
      "Runs a legacy and a modern program for each entry, and prints what each did.",
      "Exits with 1 if that is not what the reference says. Given a cluster, it also runs there those that the local runner hides."
    },
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  mrtwins reference run",
      "  mrtwins reference run job-jar static-state --temp-cluster",
      "  mrtwins reference run --hadoop-classpath \"$(hadoop classpath)\""
    })
final class ReferenceRunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "Default: all that have a demonstration.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--hadoop-classpath",
      paramLabel = "CP",
      description = "Run on these jars of Hadoop, not on the tool's own.")
  private @Nullable String hadoopClassPath;

  @Option(names = "--json", description = "Print the results as JSON.")
  private boolean json;

  @Mixin private PlatformOptions platforms;
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;

  ReferenceRunCommand(Console console) {
    this.console = console;
    this.platforms = new PlatformOptions(console);
  }

  @Override
  public Integer call() throws IOException {
    List<Entry> entries = chosen();
    try (Session session = new Session(console, platforms, hadoop.settings())) {
      Prover prover = new Prover(session, hadoopClassPath);
      List<Proof> proofs = prover.prove(entries, this::print);
      if (json) {
        console.print(EntryJson.proofs(proofs));
        console.out.flush();
      }
      List<String> wrong =
          proofs.stream().filter(proof -> !proof.agrees()).map(Proof::id).distinct().toList();
      console.note(
          summary(proofs) + (wrong.isEmpty() ? "" : " Not so: " + String.join(", ", wrong) + "."));
      if (!prover.hasCluster()) {
        suggestCluster(entries);
      }
      return wrong.isEmpty() ? 0 : 1;
    }
  }

  private List<Entry> chosen() throws Refusal {
    if (ids.isEmpty()) {
      return Catalogue.entries().stream().filter(entry -> !entry.expected().isEmpty()).toList();
    }
    List<Entry> entries = new ArrayList<>();
    for (String id : ids.stream().distinct().toList()) {
      Entry entry = Catalogue.get(id);
      if (entry.expected().isEmpty()) {
        throw new Refusal(id + " has no program to run. 'reference show " + id + "' explains it.");
      }
      entries.add(entry);
    }
    return entries;
  }

  private void print(Proof proof) throws IOException {
    if (!json) {
      console.print(proof.text());
      console.out.flush();
    }
  }

  private static String summary(List<Proof> proofs) {
    return "As documented on Hadoop %s: %s of %s."
        .formatted(
            proofs.get(0).hadoop(),
            proofs.stream().filter(Proof::agrees).count(),
            Display.amount(proofs.size(), "run"));
  }

  private void suggestCluster(List<Entry> entries) {
    List<String> hidden =
        entries.stream()
            .filter(entry -> entry.expected().containsKey(Place.CLUSTER))
            .map(Entry::id)
            .toList();
    if (!hidden.isEmpty()) {
      console.note(
          "A cluster shows more of "
              + String.join(", ", hidden)
              + ": add --temp-cluster or --conf-dir.");
    }
  }
}
