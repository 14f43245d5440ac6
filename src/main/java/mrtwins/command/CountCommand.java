package mrtwins.command;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Word count. */
@Command(
    name = "count",
    description = "Counts words, and prints each with its count, sorted.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  mrtwins count books/ --lowercase --top 20",
      "  mrtwins count books/ --api legacy --partitions 3 -o out"
    })
public final class CountCommand extends JobCommand {
  @Mixin private TokenizerOption tokenizer = new TokenizerOption();
  @Mixin private WordOptions words = new WordOptions();

  @Option(names = "--top", paramLabel = "N", description = "Keep only the N most frequent words.")
  private @Nullable Integer top;

  public CountCommand(Console console, Platform.Factory platforms) {
    super(console, platforms);
  }

  @Override
  JobSpec spec(CombinerMode combiner, Decoding decoding) throws Refusal {
    return words.spec(JobKind.COUNT, combiner, tokenizer.choose(JobKind.COUNT, words), decoding);
  }

  @Override
  List<String> stopLines(Session session, Decoding decoding) throws IOException {
    return words.stopLines(session, decoding);
  }

  @Override
  OptionalInt top() throws Refusal {
    if (top != null && top < 1) {
      throw new Refusal("--top must be 1 or more, not " + top + ".");
    }
    return top == null ? OptionalInt.empty() : OptionalInt.of(top);
  }
}
