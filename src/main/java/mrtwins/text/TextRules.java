package mrtwins.text;

/** What counts as a word. */
public final class TextRules {
  public final TokenizerName tokenizer;

  /** The delimiter or the pattern; empty for tokenizers that take neither. */
  public final String argument;

  public final boolean lowercase;
  public final boolean stripPunctuation;

  public TextRules(
      TokenizerName tokenizer, String argument, boolean lowercase, boolean stripPunctuation) {
    this.tokenizer = tokenizer;
    this.argument = argument;
    this.lowercase = lowercase;
    this.stripPunctuation = stripPunctuation;
  }

  public static TextRules plain(TokenizerName tokenizer) {
    return new TextRules(tokenizer, "", false, false);
  }
}
