package mrtwins.text;

import java.io.IOException;
import java.nio.file.Path;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest extends EveryVariant {
  @Test
  void c12c13c15SeparatesAtAnyPunctuationAndSpace() throws IOException {
    count(file("a", "fig,plum，fig、松树。松树！\n")).counted("fig=2 plum=1 松树=2");
    count(file("a", "fig\u3000fig\u00A0fig\tplum\n")).counted("fig=3 plum=1");
    count(file("a", "  fig,,  fig \n\n \t\n...\n")).counted("fig=2");
  }

  @Test
  void c14KeepsOnlyAnInnerApostrophe() throws IOException {
    count(file("a", "can't 'fig' (fig) sea-fig\n")).counted("can't=1 fig=3 sea=1");
  }

  @Test
  void c16SeparatesAsStringTokenizerDoes() throws IOException {
    count(file("a", "fig, fig\ffig，fig\tfig\n"), "--tokenizer", "whitespace")
        .counted("fig=2 fig,=1 fig，fig=1");
  }

  @Test
  void c17KeepsCaseAndCutsChinese() throws IOException {
    count(file("a", "Fig fig 我们喜欢学习\n")).counted("Fig=1 fig=1 喜欢=1 学习=1 我们=1");
  }

  @Test
  void c43JoinsBothSpellingsOfAnAccent() throws IOException {
    count(file("a", "caf\u00E9 cafe\u0301\n")).counted("caf\u00E9=2");
  }

  @Test
  void takesDelimitersThatXmlCannotHold() throws IOException {
    count(file("a", "a\u0001 b \u0001a\n"), "--delimiter", "\\001").counted("a=2 b=1");
    count(file("a", "a${user.name}b\n"), "--delimiter", "${user.name}").counted("a=1 b=1");
  }

  @Test
  void filtersInOrder() throws IOException {
    Path stop =
        Disk.write(
            dir.resolve("stop"),
            Disk.encoded("\uFEFF# a list\r\n THE \r\n\r\ndon't\r\n", "UTF-16LE"));
    file("a", "The fig, the FIG! Don’t (plum) list list --");
    count(
            in,
            "--tokenizer",
            "whitespace",
            "--lowercase",
            "--strip-punctuation",
            "--stop-words",
            stop,
            "--min-count",
            2)
        .counted("fig=2 list=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void readsStopWordsInUtf8OrTheNamedEncoding(String charset) throws IOException {
    Path stop = Disk.write(dir.resolve("stop"), Disk.encoded("我们，喜欢\n", charset));
    file("a", Disk.encoded("我们喜欢学习", "GBK"));
    count(in, "--encoding", "GBK", "--stop-words", stop).counted("学习=1");
  }

  @Test
  void appliesMinCountToTotalsOnly() throws IOException {
    file("a", "fig plum");
    file("b", "fig");
    count(in, "--min-count", 2).counted("fig=2");
  }

  @Test
  void explainsAPatternThatOverflowsTheStack() throws IOException {
    count(file("a", "ab".repeat(100_000)), "--pattern", "(a|bc|b)+")
        .failed("--pattern repeats a group");
  }
}
