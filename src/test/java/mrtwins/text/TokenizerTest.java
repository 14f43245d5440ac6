package mrtwins.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static mrtwins.text.TokenizerName.DELIMITER;
import static mrtwins.text.TokenizerName.REGEX;
import static mrtwins.text.TokenizerName.UNICODE;
import static mrtwins.text.TokenizerName.WHITESPACE;
import static mrtwins.text.TokenizerName.WORDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import mrtwins.support.Disk;
import mrtwins.support.Oracle;
import mrtwins.support.Texts;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizerTest {
  @Provide
  Arbitrary<String> texts() {
    return Texts.arbitrary(1500);
  }

  @Provide
  Arbitrary<String> delimiters() {
    return Arbitraries.of(",", "|", "||", "，", "\t", " ", "ab", "\u0001", "\u007F");
  }

  @Property(tries = 300, seed = "1")
  void wordsAreRunsOfLettersAndDigits(@ForAll("texts") String text) throws IOException {
    assertThat(words(WORDS, "", text)).isEqualTo(Oracle.words(text));
  }

  @Property(tries = 300, seed = "2")
  void whitespaceIsStringTokenizer(@ForAll("texts") String text) throws IOException {
    assertThat(words(WHITESPACE, "", text)).isEqualTo(Oracle.whitespace(text));
  }

  @Property(tries = 300, seed = "3")
  void delimiterIsSplitAndTrim(@ForAll("texts") String text, @ForAll("delimiters") String delimiter)
      throws IOException {
    assertThat(words(DELIMITER, delimiter, text)).isEqualTo(Oracle.delimited(text, delimiter));
  }

  @Property(tries = 300, seed = "8")
  void linesAreThoseOfAString(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(10_000); left > 0; left--) {
      text.append("\r\n\u000B\f\u008Aabcde".charAt(random.nextInt(10)));
    }
    byte[] bytes = (text + "\n after the end").getBytes(ISO_8859_1);
    List<String> lines = new ArrayList<>();
    Tokenizer.lines()
        .words(
            bytes,
            text.length(),
            (line, from, to) -> lines.add(new String(line, from, to - from, ISO_8859_1)));
    assertThat(lines).isEqualTo(text.toString().lines().toList());
  }

  @Property(tries = 300, seed = "7")
  void damagedBytesAreKeptByWhitespaceAndPartWords(@ForAll("texts") String text, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    byte[] bytes = (text + " ").getBytes(UTF_8);
    random.ints(8, 0, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt(0xF5, 0x100));

    assertThat(wordsAs(ISO_8859_1, WHITESPACE, bytes))
        .isEqualTo(Oracle.whitespace(new String(bytes, ISO_8859_1)));
    assertThat(wordsAs(UTF_8, WORDS, bytes)).isEqualTo(Oracle.words(new String(bytes, UTF_8)));
  }

  private static List<String> wordsAs(Charset charset, TokenizerName name, byte[] bytes)
      throws IOException {
    List<String> words = new ArrayList<>();
    Tokenizer.of(TextRules.plain(name), List.of())
        .words(
            bytes,
            bytes.length,
            (word, from, to) -> words.add(new String(word, from, to - from, charset)));
    return words;
  }

  @Property(tries = 2000, seed = "4")
  void aCutAtTheLastBreakChangesNoWord(
      @ForAll long seed, @ForAll TokenizerName name, @ForAll("delimiters") String delimiter)
      throws IOException {
    Random random = new Random(seed);
    byte[] line = Disk.bytes("x" + Texts.random(random, 12).replaceAll("[\r\n]", ""));
    Tokenizer tokenizer = tokenizer(name, name == REGEX ? "\\w+" : delimiter);
    int cut = tokenizer.lastBreak(line, 1 + random.nextInt(line.length));

    List<String> inPieces = words(tokenizer, Arrays.copyOf(line, cut));
    inPieces.addAll(words(tokenizer, Arrays.copyOfRange(line, cut, line.length)));
    assertThat(inPieces).isEqualTo(words(tokenizer, line));
  }

  @Property(tries = 500, seed = "5")
  void anyBytesSurviveDecoding(@ForAll byte[] bytes) {
    assertThat(Utf8.encode(Utf8.decode(bytes, 0, bytes.length))).isEqualTo(bytes);
  }

  @Property(tries = 500, seed = "6")
  void bothWaysOfReadingEightBytesAgree(@ForAll byte[] bytes) {
    for (int at = 0; at < bytes.length; at++) {
      assertThat(Bytes.longAt(bytes, at))
          .isEqualTo(Bytes.readThroughBuffer(Arrays.copyOf(bytes, bytes.length + 8), at));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          WORDS   | 他说‘你好’了            | 他 说 你好 了
          WORDS   | 2018年学习Hadoop技术    | 2018 年 学习 Hadoop 技术
          WORDS   | 私はコーヒーが好き      | 私 は コーヒー が 好き
          WORDS   | ฉันรักภาษาไทย           | ฉัน รัก ภาษา ไทย
          WORDS   | 나는 학교에 간다        | 나는 학교에 간다
          WORDS   | I ❤️ हिन्दी 3.14 a_b     | I हिन्दी 3 14 a b
          UNICODE | 3.14 snake_case, (can't) 我们学习 😀 | 3.14 snake_case can't 我们 学习
          """)
  void cutsEachScriptItsOwnWay(TokenizerName name, String text, String expected)
      throws IOException {
    assertThat(words(name, "", text)).containsExactly(expected.split(" "));
  }

  @Test
  void regexMatchesWithinLinesAndGivesNoEmptyWord() throws IOException {
    assertThat(words(REGEX, "\\w*", "café, au\r\nlait")).containsExactly("café", "au", "lait");
    assertThat(words(REGEX, "^[^,]+", "a b,c\nd\ne,f")).containsExactly("a b", "d", "e");
  }

  @Test
  void lowercaseIgnoresTheLocale() throws IOException {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Tokenizer tokenizer = Tokenizer.of(new TextRules(UNICODE, "", true, false), List.of());
      assertThat(words(tokenizer, Disk.bytes("TITLE ÉTI ΟΔΟΣ")))
          .containsExactly("title", "éti", "οδος");
    } finally {
      Locale.setDefault(original);
    }
  }

  private static Tokenizer tokenizer(TokenizerName name, String argument) {
    return Tokenizer.of(new TextRules(name, argument, false, false), List.of());
  }

  private static List<String> words(TokenizerName name, String argument, String text)
      throws IOException {
    return words(tokenizer(name, argument), Disk.bytes(text));
  }

  private static List<String> words(Tokenizer tokenizer, byte[] text) throws IOException {
    List<String> words = new ArrayList<>();
    tokenizer.words(
        text,
        text.length,
        (bytes, from, to) -> words.add(new String(bytes, from, to - from, UTF_8)));
    return words;
  }
}
