package mrtwins.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.util.Locale;

/**
 * What kind of character a code point is. ICU answers, so that JDKs with different Unicode versions
 * agree; ASCII is answered here, so that most runs never load it.
 */
final class Characters {
  private static final int LETTERS =
      1 << Character.UPPERCASE_LETTER
          | 1 << Character.LOWERCASE_LETTER
          | 1 << Character.TITLECASE_LETTER
          | 1 << Character.MODIFIER_LETTER
          | 1 << Character.OTHER_LETTER
          | 1 << Character.LETTER_NUMBER;
  private static final int MARKS =
      1 << Character.NON_SPACING_MARK
          | 1 << Character.ENCLOSING_MARK
          | 1 << Character.COMBINING_SPACING_MARK;
  private static final int PUNCTUATION =
      1 << UCharacter.DASH_PUNCTUATION
          | 1 << UCharacter.START_PUNCTUATION
          | 1 << UCharacter.END_PUNCTUATION
          | 1 << UCharacter.CONNECTOR_PUNCTUATION
          | 1 << UCharacter.OTHER_PUNCTUATION
          | 1 << UCharacter.INITIAL_PUNCTUATION
          | 1 << UCharacter.FINAL_PUNCTUATION;
  private static final int FIRST_THAI = 0x0E00;

  private Characters() {}

  static boolean isLetter(int c) {
    return c < 0x80 ? Character.isLetter(c) : isIn(LETTERS, c);
  }

  static boolean isLetterOrDigit(int c) {
    return c < 0x80
        ? Character.isLetterOrDigit(c)
        : isIn(LETTERS | 1 << Character.DECIMAL_DIGIT_NUMBER, c);
  }

  static boolean isMark(int c) {
    return c >= 0x80 && isIn(MARKS, c);
  }

  static boolean isPunctuation(int c) {
    return isIn(PUNCTUATION, c);
  }

  static boolean isApostrophe(int c) {
    return c == '\'' || c == '’';
  }

  /** Whether its script is written without spaces between words. */
  static boolean isUnspaced(int c) {
    if (c < FIRST_THAI) {
      return false;
    }
    int script = UScript.getScript(c);
    return script == UScript.HAN
        || script == UScript.HIRAGANA
        || script == UScript.KATAKANA
        || UCharacter.getIntPropertyValue(c, UProperty.LINE_BREAK)
            == UCharacter.LineBreak.COMPLEX_CONTEXT;
  }

  static boolean areAsciiLettersOrDigits(byte[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (text[at] < 0 || !Character.isLetterOrDigit(text[at])) {
        return false;
      }
    }
    return true;
  }

  static String compose(String text) {
    return isAscii(text) ? text : Normalizer2.getNFCInstance().normalize(text);
  }

  static String lowercase(String text) {
    return isAscii(text)
        ? text.toLowerCase(Locale.ROOT)
        : UCharacter.toLowerCase(Locale.ROOT, text);
  }

  /** Takes off Unicode spaces, no-break ones too. */
  static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  private static boolean isSpace(char c) {
    // U+FEFF is the byte order mark of a file that was appended to another.
    return c < 0x80 ? Character.isWhitespace(c) : c == '\uFEFF' || UCharacter.isUWhiteSpace(c);
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 0x80) {
        return false;
      }
    }
    return true;
  }

  private static boolean isIn(int categories, int c) {
    return (categories >>> UCharacter.getType(c) & 1) != 0;
  }
}
