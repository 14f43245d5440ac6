package mrtwins.text;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.job.Words;

/** Each match within a line is a word. */
final class RegexMatches implements Splitter {
  private final Matcher matcher;

  RegexMatches(String pattern) {
    // Without the flag, \w+ would cut "café" short.
    matcher = Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS).matcher("");
  }

  @Override
  public void split(String line, Words words) throws IOException {
    matcher.reset(line);
    try {
      while (matcher.find()) {
        words.accept(matcher.group());
      }
    } catch (StackOverflowError e) {
      throw new IOException(
          "--pattern repeats a group too often on a line of "
              + line.length()
              + " characters. Repeat a character class instead: [ab]+, not (a|b)+.",
          e);
    }
  }
}
