package mrtwins.text;

import java.io.IOException;
import mrtwins.job.Words;

/** Words are runs of letters, marks and digits; a dictionary cuts runs in unspaced scripts. */
final class LetterRuns implements Splitter {
  private final UnicodeWords dictionary = new UnicodeWords();

  /** For ASCII; the rest is left to {@link #split}. */
  static boolean isSeparatorByte(int value) {
    return value != '\'' && !Character.isLetterOrDigit(value);
  }

  @Override
  public void split(String chunk, Words words) throws IOException {
    for (int at = 0; at < chunk.length(); ) {
      int first = chunk.codePointAt(at);
      // A mark never starts a word: it belongs to what precedes it, such as an emoji.
      at =
          Characters.isLetterOrDigit(first)
              ? takeRun(chunk, at, words)
              : at + Character.charCount(first);
    }
  }

  private int takeRun(String chunk, int start, Words words) throws IOException {
    boolean unspaced = false;
    int base = 0;
    int at = start;
    while (at < chunk.length()) {
      int c = chunk.codePointAt(at);
      if (Characters.isLetterOrDigit(c)) {
        base = c;
        unspaced = unspaced || Characters.isUnspaced(c);
      } else if (!Characters.isMark(c) && !isInnerApostrophe(chunk, at, base)) {
        break;
      }
      at += Character.charCount(c);
    }
    String run = Characters.compose(chunk.substring(start, at));
    if (unspaced) {
      dictionary.segment(run, true, words);
    } else {
      words.accept(run);
    }
    return at;
  }

  private static boolean isInnerApostrophe(String chunk, int at, int letterBefore) {
    return Characters.isApostrophe(chunk.charAt(at))
        && at + 1 < chunk.length()
        && takesApostrophe(letterBefore)
        && takesApostrophe(chunk.codePointAt(at + 1));
  }

  /** Next to Chinese, the same character is a quotation mark. */
  private static boolean takesApostrophe(int c) {
    return Characters.isLetter(c) && !Characters.isUnspaced(c);
  }

  @Override
  public boolean keepsWhole(byte[] text, int from, int to) {
    return Characters.areAsciiLettersOrDigits(text, from, to);
  }

  @Override
  public boolean breaksBetween(int before, int after) {
    return !Characters.isLetterOrDigit(before)
        && !Characters.isMark(before)
        && !Characters.isApostrophe(before);
  }
}
