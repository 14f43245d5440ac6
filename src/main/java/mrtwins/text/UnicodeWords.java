package mrtwins.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import mrtwins.job.Words;
import org.jspecify.annotations.Nullable;

/** Words by Unicode's UAX #29 and ICU's dictionaries. */
final class UnicodeWords implements Splitter {
  private @Nullable BreakIterator boundaries;

  @Override
  public void split(String chunk, Words words) throws IOException {
    segment(Characters.compose(chunk), false, words);
  }

  /** Gives the segments that ICU calls words, or all of them. */
  void segment(String text, boolean all, Words words) throws IOException {
    if (boundaries == null) {
      boundaries = BreakIterator.getWordInstance(ULocale.ROOT);
    }
    boundaries.setText(text);
    for (int start = 0; start < text.length(); ) {
      int end = boundaries.next();
      if (all || boundaries.getRuleStatus() >= BreakIterator.WORD_NONE_LIMIT) {
        words.accept(text.substring(start, end));
      }
      start = end;
    }
  }

  @Override
  public boolean keepsWhole(byte[] text, int from, int to) {
    return Characters.areAsciiLettersOrDigits(text, from, to);
  }

  @Override
  public boolean breaksBetween(int before, int after) {
    if (!Characters.isPunctuation(before)) {
      return false;
    }
    int kind = UCharacter.getIntPropertyValue(before, UProperty.WORD_BREAK);
    // A comma joins only digits.
    return Characters.isLetter(after)
        && (kind == UCharacter.WordBreak.OTHER || kind == UCharacter.WordBreak.MIDNUM);
  }
}
