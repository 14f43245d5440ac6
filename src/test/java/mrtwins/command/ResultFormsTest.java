package mrtwins.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import mrtwins.support.Outcome;
import org.junit.jupiter.api.Test;

class ResultFormsTest extends EveryVariant {
  @Test
  void printsHashedPartsInOneOrder() throws IOException {
    file("a", "a\tb,a,a\u0001,b,a");
    assertThat(count(in, "--tokenizer", "delimiter", "--partitions", 4).out())
        .isEqualTo("a\t2\na\u0001\t1\na\tb\t1\nb\t1\n");
  }

  @Test
  void topRanksByCountThenBytes() throws IOException {
    file("a", "d c c b b e e e a");
    count(in, "--top", 4, "--partitions", 3).counted("e=3 b=2 c=2 a=1");
    count(in, "--top", 2, "-o", out).succeeded();
    assertThat(Disk.parts(out)).containsExactly("e\t3\nb\t2\n");
  }

  @Test
  void topDrawsBarsThatLineUpOnATerminal() throws IOException {
    file("a", "松树 松树 松树 \u001B[2J");
    Charset gbk = Charset.forName("GBK");
    Outcome shown =
        Cli.onTerminal(gbk, "count", variant, in, "--top", 2, "--tokenizer", "whitespace");
    assertThat(new String(shown.stdout(), gbk).lines())
        .containsExactly(
            "松树     3  75.00%  " + "█".repeat(30), "\\x1B[2J  1  25.00%  " + "█".repeat(10));
  }

  @Test
  void c44KeepsFormulasInertInCsv() throws IOException {
    file("a", "=1+1 <b>fig</b> a,\"b\" x;=2 @a");
    assertThat(count(in, "--tokenizer", "whitespace", "--format", "csv").out().lines())
        .containsExactly(
            "word,count", "<b>fig</b>,1", "'=1+1,1", "'@a,1", "\"a,\"\"b\"\"\",1", "\"x;=2\",1");
  }

  @Test
  void printsJsonThatParses() throws IOException {
    file("a", "\"a\\ 😀\u0001 😀\u0001");
    JsonNode words =
        new ObjectMapper()
            .readTree(count(in, "--tokenizer", "whitespace", "--format", "json").out());
    assertThat(words.findValuesAsText("word")).containsExactly("\"a\\", "😀\u0001");
    assertThat(words.findValuesAsText("count")).containsExactly("1", "2");
    assertThat(new ObjectMapper().readTree(count(file("a"), "--json").out())).isEmpty();
  }

  @Test
  void sumsUpTheRun() throws IOException {
    file("a", "fig fig\nplum\n");
    file("b", "plum\n");
    assertThat(count(in).err()).contains("2 files, 18 B: 4 words, 2 distinct.", "local runner");
    assertThat(dedup(in).err()).contains("3 lines, 2 distinct, 1 duplicate dropped.");
    assertThat(
            new ObjectMapper().readTree(count(in, "-o", out, "--json").out()).get("words").asInt())
        .isEqualTo(4);
  }
}
