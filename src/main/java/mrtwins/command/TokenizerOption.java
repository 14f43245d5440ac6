package mrtwins.command;

import java.util.Collections;
import mrtwins.input.Refusal;
import mrtwins.job.JobKind;
import mrtwins.text.TokenizerName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The tokenizer, for commands that take one. */
public final class TokenizerOption {
  public static final String HELP = "words (default), whitespace, delimiter, regex or unicode.";

  @Option(names = "--tokenizer", paramLabel = "NAME", description = HELP)
  private @Nullable TokenizerName named;

  public TokenizerName choose(JobKind kind, WordOptions words) throws Refusal {
    return words
        .tokenizers(
            kind, named == null ? Collections.emptyList() : Collections.singletonList(named))
        .get(0);
  }
}
