package mrtwins.command;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.run.Session;
import mrtwins.text.Lines;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What counts as a word, but for the tokenizer's name, of which some commands take several. */
public final class WordOptions {
  private static final int MAX_DELIMITER_LENGTH = 200;

  @Option(
      names = "--delimiter",
      paramLabel = "TEXT",
      description =
          "For the delimiter tokenizer, which it implies. \\t is a tab, \\001 Hive's separator. Default: a comma.")
  private @Nullable String delimiter;

  @Option(
      names = "--pattern",
      paramLabel = "REGEX",
      description = "For the regex tokenizer, which it implies.")
  private @Nullable String pattern;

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
    TokenizerName implied =
        pattern != null
            ? TokenizerName.REGEX
            : delimiter != null ? TokenizerName.DELIMITER : TokenizerName.WORDS;
    List<TokenizerName> chosen = named.isEmpty() ? Collections.singletonList(implied) : named;
    if (delimiter != null && !chosen.contains(TokenizerName.DELIMITER)) {
      throw new Refusal("--delimiter works only with --tokenizer delimiter.");
    }
    if (pattern != null && !chosen.contains(TokenizerName.REGEX)) {
      throw new Refusal("--pattern works only with --tokenizer regex.");
    }
    return chosen;
  }

  public JobSpec spec(
      JobKind kind, CombinerMode combiner, TokenizerName tokenizer, Decoding decoding)
      throws Refusal {
    if (minCount < 1) {
      throw new Refusal("--min-count must be 1 or more, not " + minCount + ".");
    }
    String argument =
        tokenizer == TokenizerName.DELIMITER
            ? delimiter()
            : tokenizer == TokenizerName.REGEX ? pattern() : "";
    TextRules rules = new TextRules(tokenizer, argument, lowercase, stripPunctuation);
    return new JobSpec(kind, combiner, rules, decoding, minCount);
  }

  public List<String> stopLines(Session session, Decoding decoding) throws IOException {
    return session.readList(stopWords, decoding);
  }

  private boolean isAnySet() {
    return delimiter != null
        || pattern != null
        || lowercase
        || stripPunctuation
        || stopWords != null
        || minCount != 1;
  }

  private String delimiter() throws Refusal {
    if (delimiter == null) {
      return ",";
    }
    if (delimiter.isEmpty()
        || delimiter.length() > MAX_DELIMITER_LENGTH
        || delimiter.chars().anyMatch(Lines::isEnd)) {
      throw new Refusal("--delimiter must be 1 to 200 characters, with no line end.");
    }
    boolean escaped = delimiter.matches("\\\\([tnr]|[0-7]{3}|u\\p{XDigit}{4})");
    return escaped ? StringEscapeUtils.unescapeJava(delimiter) : delimiter;
  }

  private String pattern() throws Refusal {
    if (pattern == null) {
      throw new Refusal("--tokenizer regex needs --pattern, such as --pattern '[a-z]+'.");
    }
    try {
      return Pattern.compile(pattern).pattern();
    } catch (PatternSyntaxException e) {
      throw new Refusal("--pattern " + pattern + " is not valid: " + e.getDescription() + ".", e);
    }
  }
}
