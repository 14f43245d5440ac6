package mrtwins.command;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import picocli.CommandLine.Command;

/** Line de-duplication. */
@Command(
    name = "dedup",
    description = "Merges the inputs, and prints each distinct line once, sorted.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {"%nExample:", "  mrtwins dedup monday.log tuesday.log -o merged"})
public final class DedupCommand extends JobCommand {
  public DedupCommand(Console console, Platform.Factory platforms) {
    super(console, platforms);
  }

  @Override
  JobSpec spec(CombinerMode combiner, Decoding decoding) {
    return new JobSpec(JobKind.DEDUP, combiner, TextRules.plain(TokenizerName.WORDS), decoding, 1);
  }

  @Override
  List<String> stopLines(Session session, Decoding decoding) {
    return Collections.emptyList();
  }

  @Override
  OptionalInt top() {
    return OptionalInt.empty();
  }
}
