package mrtwins.command;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.input.Refusal;
import mrtwins.text.Lines;
import mrtwins.text.TokenizerName;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The delimiter and the pattern. Each implies its tokenizer. */
public final class TokenizerArguments {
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

  /** The tokenizers to use, given those that the user named. */
  public List<TokenizerName> choose(List<TokenizerName> named) throws Refusal {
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

  public String of(TokenizerName tokenizer) throws Refusal {
    return tokenizer == TokenizerName.DELIMITER
        ? delimiter()
        : tokenizer == TokenizerName.REGEX ? pattern() : "";
  }

  public boolean isAnySet() {
    return delimiter != null || pattern != null;
  }

  public String describe() {
    return Stream.of(delimiter, pattern)
        .filter(Objects::nonNull)
        .collect(Collectors.joining(" and "));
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
