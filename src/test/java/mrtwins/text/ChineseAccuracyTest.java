package mrtwins.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Oracle;
import org.junit.jupiter.api.Test;

/** Against sentences that people cut into words; notes/figures.md names the data. */
class ChineseAccuracyTest {
  private static final Pattern HAN_WORD = Pattern.compile("\\p{IsHan}+");

  @Test
  void countedFrequenciesAreCloseToTheTrueOnes() throws IOException {
    String data = System.getenv("CHINESE_WORDS");
    assumeTrue(data != null, "CHINESE_WORDS does not name the data");
    List<String[]> sentences =
        Files.readAllLines(Path.of(data)).stream().map(line -> line.split("\t")).toList();
    Map<String, Long> truth =
        Oracle.counts(
            sentences.stream()
                .flatMap(row -> Stream.of(row[1].split(" ")))
                .filter(HAN_WORD.asMatchPredicate())
                .toList());

    byte[] text =
        Disk.bytes(sentences.stream().map(row -> row[0] + "\n").collect(Collectors.joining()));
    Map<String, Long> counted =
        Cli.withInput(text, "count", "-")
            .succeeded()
            .out()
            .lines()
            .map(line -> line.split("\t"))
            .filter(row -> HAN_WORD.matcher(row[0]).matches())
            .collect(Collectors.toMap(row -> row[0], row -> Long.parseLong(row[1])));

    long agreed =
        truth.entrySet().stream()
            .mapToLong(one -> Math.min(one.getValue(), counted.getOrDefault(one.getKey(), 0L)))
            .sum();
    double f1 =
        2.0
            * agreed
            / Stream.concat(truth.values().stream(), counted.values().stream())
                .mapToLong(count -> count)
                .sum();
    System.out.printf("F1 of Han word frequencies: %.3f%n", f1);
    assertThat(f1).isGreaterThanOrEqualTo(0.75);
  }
}
