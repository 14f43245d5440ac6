package mrtwins.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The ways to say what a word is. */
public enum TokenizerName {
  WORDS,
  WHITESPACE,
  DELIMITER,
  REGEX,
  UNICODE;

  /** A line of a stop-word file may list several words, cut at what no such word can hold. */
  List<String> stopWordsIn(String line) {
    switch (this) {
      case WORDS:
        return Arrays.asList(line.split("[\\s\\p{Z},，、;；\"“”]+", -1));
      case UNICODE:
        return Arrays.asList(line.split("[\\s\\p{Z}、\"“”]+|[,，;；](?!\\d)", -1));
      case WHITESPACE:
        return Arrays.asList(line.split("[ \t\f]+", -1));
      default:
        return Collections.singletonList(line);
    }
  }
}
