package mrtwins.bench;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSetSpanner;
import com.ibm.icu.util.ULocale;
import java.util.Collections;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;

/** Each tokenizer's definition, written plainly and apart from the real ones, to check them. */
final class PlainWords {
  private static final UnicodeSet STARTS = new UnicodeSet("[[:L:][:Nl:][:Nd:]]").freeze();
  private static final UnicodeSet INSIDE = new UnicodeSet("[[:L:][:Nl:][:Nd:][:M:]]").freeze();
  private static final UnicodeSet MARKS = new UnicodeSet("[:M:]").freeze();
  private static final UnicodeSet UNSPACED =
      new UnicodeSet("[[[:Han:][:Hiragana:][:Katakana:][:lb=SA:]]-[:M:]]").freeze();
  private static final UnicodeSet SPACED_LETTERS =
      new UnicodeSet("[[:L:][:Nl:]]").removeAll(UNSPACED).freeze();
  private static final UnicodeSetSpanner SPACES =
      new UnicodeSetSpanner(new UnicodeSet("[[:White_Space:]\\u001C-\\u001F\\uFEFF]").freeze());

  private final BreakIterator boundaries = BreakIterator.getWordInstance(ULocale.ROOT);
  private final Consumer<String> words;

  private PlainWords(Consumer<String> words) {
    this.words = words;
  }

  /** Takes lines, and gives {@code words} their words, and perhaps empty strings. */
  static Consumer<String> of(TextRules rules, Consumer<String> words) {
    PlainWords plain = new PlainWords(words);
    Pattern argument =
        Pattern.compile(
            rules.argument,
            rules.tokenizer == TokenizerName.REGEX
                ? Pattern.UNICODE_CHARACTER_CLASS
                : Pattern.LITERAL);
    return switch (rules.tokenizer) {
      case WORDS -> plain::letterRuns;
      case WHITESPACE -> line -> tokens(line).forEach(words);
      case DELIMITER ->
          line ->
              argument
                  .splitAsStream(line)
                  .map(field -> SPACES.trim(field).toString())
                  .forEach(words);
      case REGEX -> line -> argument.matcher(line).results().map(MatchResult::group).forEach(words);
      case UNICODE -> line -> tokens(line).forEach(token -> plain.segments(composed(token), false));
    };
  }

  private void letterRuns(String line) {
    int start = STARTS.span(line, UnicodeSet.SpanCondition.NOT_CONTAINED);
    while (start < line.length()) {
      int end = INSIDE.span(line, start, UnicodeSet.SpanCondition.CONTAINED);
      while (isInnerApostrophe(line, end)) {
        end = INSIDE.span(line, end + 1, UnicodeSet.SpanCondition.CONTAINED);
      }
      String run = line.substring(start, end);
      if (UNSPACED.containsSome(run)) {
        segments(composed(run), true);
      } else {
        words.accept(composed(run));
      }
      start = STARTS.span(line, end, UnicodeSet.SpanCondition.NOT_CONTAINED);
    }
  }

  private static boolean isInnerApostrophe(String line, int at) {
    return at + 1 < line.length()
        && "'’".indexOf(line.charAt(at)) >= 0
        && SPACED_LETTERS.contains(
            line.codePointBefore(MARKS.spanBack(line, at, UnicodeSet.SpanCondition.CONTAINED)))
        && SPACED_LETTERS.contains(line.codePointAt(at + 1));
  }

  private void segments(String text, boolean all) {
    boundaries.setText(text);
    int start = 0;
    for (int end = boundaries.next(); end != BreakIterator.DONE; end = boundaries.next()) {
      if (all || boundaries.getRuleStatus() != BreakIterator.WORD_NONE) {
        words.accept(text.substring(start, end));
      }
      start = end;
    }
  }

  private static Stream<String> tokens(String line) {
    return Collections.list(new StringTokenizer(line)).stream().map(Object::toString);
  }

  private static String composed(String text) {
    return Normalizer2.getNFCInstance().normalize(text);
  }
}
