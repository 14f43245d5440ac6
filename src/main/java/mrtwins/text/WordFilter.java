package mrtwins.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Changes or drops words: first case, then punctuation, then stop words. */
final class WordFilter {
  private final TextRules rules;
  private final Set<String> stopWords = new HashSet<>();

  WordFilter(TextRules rules, List<String> stopLines) {
    this.rules = rules;
    for (String line : stopLines) {
      if (!line.startsWith("# ")) {
        for (String entry : rules.tokenizer.stopWordsIn(line)) {
          addStopWord(reshape(Characters.trim(entry)));
        }
      }
    }
  }

  boolean changesNothing() {
    return !rules.lowercase && !rules.stripPunctuation && stopWords.isEmpty();
  }

  /** The word to count, or the empty string for none. */
  String apply(String word) {
    String reshaped = reshape(word);
    return stopWords.contains(reshaped) ? "" : reshaped;
  }

  /** Lists and texts differ in how they spell accents and apostrophes. */
  private void addStopWord(String word) {
    for (String form : Arrays.asList(word, Characters.compose(word))) {
      Collections.addAll(stopWords, form, form.replace('\'', '’'), form.replace('’', '\''));
    }
  }

  private String reshape(String word) {
    String cased = rules.lowercase ? Characters.lowercase(word) : word;
    return rules.stripPunctuation ? withoutPunctuation(cased) : cased;
  }

  private static String withoutPunctuation(String word) {
    StringBuilder kept = new StringBuilder(word.length());
    for (int at = 0; at < word.length(); ) {
      int c = word.codePointAt(at);
      if (!Characters.isPunctuation(c)) {
        kept.appendCodePoint(c);
      }
      at += Character.charCount(c);
    }
    return kept.toString();
  }
}
