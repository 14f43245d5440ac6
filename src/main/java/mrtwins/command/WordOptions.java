package mrtwins.command;

import java.io.IOException;
import java.util.List;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.run.Session;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What counts as a word, but for the tokenizer's name, of which some commands take several. */
public final class WordOptions {
  @Mixin private TokenizerArguments arguments = new TokenizerArguments();

  @Option(names = "--lowercase", description = "Count words in lower case.")
  private boolean lowercase;

  @Option(names = "--strip-punctuation", description = "Delete punctuation inside each word.")
  private boolean stripPunctuation;

  @Option(names = "--stop-words", paramLabel = "FILE", description = "Leave out the words in FILE.")
  private @Nullable String stopWords;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      description = "Leave out words seen fewer than N times.")
  private long minCount = 1;

  /** The tokenizers to use, given those that the user named. */
  public List<TokenizerName> tokenizers(JobKind kind, List<TokenizerName> named) throws Refusal {
    if (kind == JobKind.DEDUP && (isAnySet() || !named.isEmpty())) {
      throw new Refusal("dedup keeps whole lines as they are, and takes no options about words.");
    }
    return arguments.choose(named);
  }

  public JobSpec spec(
      JobKind kind, CombinerMode combiner, TokenizerName tokenizer, Decoding decoding)
      throws Refusal {
    if (minCount < 1) {
      throw new Refusal("--min-count must be 1 or more, not " + minCount + ".");
    }
    TextRules rules =
        new TextRules(tokenizer, arguments.of(tokenizer), lowercase, stripPunctuation);
    return new JobSpec(kind, combiner, rules, decoding, minCount);
  }

  public List<String> stopLines(Session session, Decoding decoding) throws IOException {
    return session.readList(stopWords, decoding);
  }

  private boolean isAnySet() {
    return arguments.isAnySet()
        || lowercase
        || stripPunctuation
        || stopWords != null
        || minCount != 1;
  }
}
