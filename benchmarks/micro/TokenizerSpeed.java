package micro;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.BreakIterator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.text.Lines;
import mrtwins.text.TextRules;
import mrtwins.text.Tokenizer;
import mrtwins.text.TokenizerName;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Which tokenizer is fastest, and what does each allocate? All start from UTF-8, as a mapper does.
 */
public class TokenizerSpeed {
  private static final Pattern SPACES = Pattern.compile("\\S+");

  /** Each of ours. */
  @State(Scope.Thread)
  public static class Ours {
    @Param({"WORDS", "WHITESPACE", "DELIMITER", "REGEX", "UNICODE"})
    public TokenizerName variant;

    Tokenizer tokenizer;

    @Setup
    public void create() {
      String argument = variant == TokenizerName.REGEX ? SPACES.pattern() : " ";
      tokenizer = Tokenizer.of(new TextRules(variant, argument, false, false), List.of());
    }
  }

  @Benchmark
  public void twins(Sample sample, Ours ours, Work work, Blackhole sink) throws IOException {
    work.bytes += sample.bytes.length;
    ours.tokenizer.words(
        sample.bytes,
        sample.bytes.length,
        (word, from, to) -> {
          work.words++;
          sink.consume(to - from);
        });
  }

  /** The baseline: what Hadoop's WordCount does. */
  @Benchmark
  public void stringTokenizer(Sample sample, Work work, Blackhole sink) {
    eachLine(
        sample,
        work,
        line ->
            new StringTokenizer(line)
                .asIterator()
                .forEachRemaining(word -> take(word, work, sink)));
  }

  @Benchmark
  public void stringSplit(Sample sample, Work work, Blackhole sink) {
    eachLine(
        sample,
        work,
        line ->
            Stream.of(line.split(" "))
                .filter(word -> !word.isEmpty())
                .forEach(word -> take(word, work, sink)));
  }

  @Benchmark
  public void plainRegex(Sample sample, Work work, Blackhole sink) {
    Matcher words = SPACES.matcher("");
    eachLine(
        sample,
        work,
        line -> {
          for (words.reset(line); words.find(); ) {
            take(words.group(), work, sink);
          }
        });
  }

  @Benchmark
  public void plainIcu(Sample sample, Work work, Blackhole sink) {
    BreakIterator boundaries = BreakIterator.getWordInstance(Locale.ROOT);
    eachLine(
        sample,
        work,
        line -> {
          boundaries.setText(line);
          for (int start = 0;
              boundaries.next() != BreakIterator.DONE;
              start = boundaries.current()) {
            if (boundaries.getRuleStatus() != BreakIterator.WORD_NONE) {
              take(line.substring(start, boundaries.current()), work, sink);
            }
          }
        });
  }

  private static void eachLine(Sample sample, Work work, Consumer<String> action) {
    work.bytes += sample.bytes.length;
    for (int at = 0; at < sample.bytes.length; ) {
      int end = Lines.end(sample.bytes, at, sample.bytes.length);
      action.accept(new String(sample.bytes, at, end - at, UTF_8));
      at = end + 1;
    }
  }

  private static void take(Object word, Work work, Blackhole sink) {
    work.words++;
    sink.consume(word);
  }
}
