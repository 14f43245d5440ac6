package mrtwins.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mrtwins.observe.Step;
import mrtwins.support.Browser;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"legacy", "modern"})
class TraceTest {
  private static final String LINES = "Hello World Bye World\r\nHello Hadoop Bye Hadoop\r\nBye\r\n";

  @Parameter String api;
  @TempDir Path dir;

  @Test
  void showsEachStepWithoutACombiner() throws IOException {
    JsonNode trace = trace("count", input(LINES), "--combiner", "none");

    assertThat(rows(trace, Step.INPUT))
        .containsExactly("0 Hello World Bye World|23 Hello Hadoop Bye Hadoop|48 Bye");
    assertThat(rows(trace, Step.MAP))
        .containsExactly("Hello 1|World 1|Bye 1|World 1|Hello 1|Hadoop 1|Bye 1|Hadoop 1|Bye 1");
    assertThat(rows(trace, Step.SORT))
        .containsExactly("Bye 1|Bye 1|Bye 1|Hadoop 1|Hadoop 1|Hello 1|Hello 1|World 1|World 1");
    assertThat(rows(trace, Step.COMBINE)).isEmpty();
    assertThat(rows(trace, Step.GROUP))
        .containsExactly("Bye [1, 1, 1]|Hadoop [1, 1]|Hello [1, 1]|World [1, 1]");
    assertThat(rows(trace, Step.REDUCE))
        .isEqualTo(rows(trace, Step.OUTPUT))
        .containsExactly("Bye 3|Hadoop 2|Hello 2|World 2");
    assertThat(trace.get("sampleNote").asText()).isEmpty();
  }

  @Test
  void showsPartitionsAndTheCombiner() throws IOException {
    JsonNode trace =
        trace("count", Disk.write(dir.resolve("b"), "a b a c"), input("b"), "--partitions", 2);

    // Text hashes one letter to 31 plus its code.
    assertThat(rows(trace, Step.PARTITION))
        .containsExactly("a reducer 0|b reducer 1|c reducer 0", "b reducer 1");
    assertThat(rows(trace, Step.SORT)).containsExactly("a 1|a 1|c 1|b 1", "b 1");
    assertThat(rows(trace, Step.COMBINE))
        .containsExactly("a [1, 1] => 2|c [1] => 1|b [1] => 1", "b [1] => 1");
    assertThat(rows(trace, Step.GROUP)).containsExactly("a [2]|c [1]", "b [1, 1]");
  }

  @Test
  void showsTheCopiesThatDedupIgnores() throws IOException {
    JsonNode trace = trace("dedup", input("x\n\nx\n"), "--combiner", "none");
    assertThat(rows(trace, Step.GROUP)).containsExactly(" [null]|x [null, null]");
  }

  @Test
  void givesOffsetsInTheFilesOwnEncoding() throws IOException {
    JsonNode trace =
        trace("count", input(Disk.encoded("松树\r\n学习\r\n", "GBK")), "--encoding", "GBK");
    assertThat(rows(trace, Step.INPUT)).containsExactly("0 松树|6 学习");
  }

  @Test
  void samplesLargeInputAndSaysSo() throws IOException {
    JsonNode trace =
        trace(
            "count",
            input(
                IntStream.range(0, 5000)
                    .mapToObj(i -> "fig w" + i + "\n")
                    .collect(Collectors.joining())),
            "--combiner",
            "none");

    assertThat(trace.get("sampleNote").asText()).contains("sample", "5,001 distinct");
    assertThat(rows(trace, Step.GROUP).get(0))
        .startsWith("fig [1, 1, 1, 1, 1, 1, ... 5,000 in all]|")
        .hasSizeLessThan(400);
  }

  @Test
  void linesUpChineseOnATerminal() throws IOException {
    String text =
        Cli.run(
                "trace",
                "count",
                input("Hadoop 学习 Hadoop"),
                "--api",
                api,
                "--combiner",
                "none",
                "--until",
                "group")
            .succeeded()
            .out();
    assertThat(text).endsWith("   Hadoop -> [1, 1]\n   学习   -> [1]\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          input;     combiner; 0=b a|4=b|
          map;       combiner; b=1|a=1|b=1|
          partition; combiner; a=1|b=1|b=1|
          sort;      combiner; a=1|b=1|b=1|
          combine;   combiner; a=1|b=2|
          group;     none;     a=[1]|b=[1, 1]|
          group;     combiner; a=[1]|b=[2]|
          output;    none;     a=1|b=2|
          """)
  void writesTheIntermediateJobs(String step, String combiner, String expected) throws IOException {
    trace(
        "count",
        input("b a\nb\n"),
        "--until",
        step,
        "--combiner",
        combiner,
        "-o",
        dir.resolve("out"));
    assertThat(Disk.parts(dir.resolve("out")))
        .containsExactly(expected.replace('=', '\t').replace('|', '\n'));
  }

  @Test
  void c44DrawsAPageInWhichTextStaysText() throws IOException {
    String hostile = "\"><img/src=x/onerror=alert(1)></script>";
    Path page = dir.resolve("trace.html");
    trace(
        "count",
        Disk.write(dir.resolve("<b>a"), "=1+1 <b>fig</b> " + hostile),
        input("=1+1"),
        "--tokenizer",
        "whitespace",
        "--partitions",
        2,
        "--report",
        page);

    Browser.open(
        page,
        browser -> {
          assertThat(browser.locator(".map .record b").allTextContents())
              .containsExactly("=1+1", "<b>fig</b>", hostile, "=1+1");
          assertThat(browser.locator("img, b b, h3 b").count()).isZero();
          browser.locator(".output [data-key='=1+1']").hover();
          assertThat(browser.locator(".record.followed").count()).isEqualTo(2 * 4 + 3);
          assertThat(browser.locator("path.followed").count()).isEqualTo(2 * 5 + 2);
        });
  }

  @Test
  void aReportReplacesOnlyAReport() throws IOException {
    Path input = input("fig");
    trace("count", input, "--report", dir.resolve("page.html"));
    trace("count", input, "--report", dir.resolve("page.html"));
    Cli.run("trace", "count", input, "--report", input).refused("not an earlier report");
    assertThat(input).hasContent("fig");
  }

  private Path input(Object content) throws IOException {
    return Disk.write(dir.resolve("a"), content);
  }

  private JsonNode trace(Object... args) throws IOException {
    return new ObjectMapper()
        .readTree(Cli.run("trace", args, "--api", api, "--json").succeeded().out());
  }

  /** One string for each box. */
  private static List<String> rows(JsonNode trace, Step step) {
    List<String> boxes = new ArrayList<>();
    for (JsonNode box : trace.get("stages").get(step.ordinal()).get("boxes")) {
      List<String> rows = new ArrayList<>();
      box.get("rows")
          .forEach(row -> rows.add(row.get("label").asText() + " " + row.get("value").asText()));
      boxes.add(String.join("|", rows));
    }
    return boxes;
  }
}
