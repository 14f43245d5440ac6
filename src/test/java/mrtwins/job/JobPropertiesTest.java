package mrtwins.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Oracle;
import mrtwins.support.Texts;
import mrtwins.support.Variant;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** Whole jobs against the oracle, however the work is divided. */
class JobPropertiesTest {
  private Path dir;

  @BeforeTry
  void makeFolder() throws IOException {
    dir = Files.createTempDirectory("properties");
  }

  @AfterTry
  void deleteFolder() throws IOException {
    FileUtils.deleteDirectory(dir.toFile());
  }

  @Provide
  Arbitrary<Variant> variants() {
    return Arbitraries.of(Variant.all());
  }

  @Provide
  Arbitrary<String> tokenizers() {
    return Arbitraries.of("words", "whitespace", "delimiter");
  }

  @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
  void countsAsTheOracleDoes(
      @ForAll("variants") Variant variant,
      @ForAll("tokenizers") String tokenizer,
      @ForAll @IntRange(min = 1, max = 5) int partitions,
      @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    String text = String.join("\n", writeFiles(random));
    Cli.run(
            "count",
            variant,
            "--tokenizer",
            tokenizer,
            "--partitions",
            partitions,
            division(random))
        .succeeded();

    List<String> words =
        switch (tokenizer) {
          case "words" -> Oracle.words(text);
          case "whitespace" -> Oracle.whitespace(text);
          default -> Oracle.delimited(text, ",");
        };
    List<String> expected =
        IntStream.range(0, partitions)
            .mapToObj(
                part ->
                    Oracle.tsv(
                        Oracle.counts(
                            words.stream()
                                .filter(word -> partitionOf(word, partitions) == part)
                                .toList())))
            .toList();
    assertThat(Disk.parts(dir.resolve("out"))).isEqualTo(expected);
  }

  @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
  void deduplicatesAsTheOracleDoes(
      @ForAll("variants") Variant variant,
      @ForAll @IntRange(min = 1, max = 5) int partitions,
      @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    List<String> files = writeFiles(random);
    Cli.run("dedup", variant, "--partitions", partitions, division(random)).succeeded();

    List<String> expected =
        IntStream.range(0, partitions)
            .mapToObj(
                part ->
                    Oracle.distinctLines(
                        files.stream()
                            .flatMap(String::lines)
                            .filter(line -> partitionOf(line, partitions) == part)))
            .toList();
    assertThat(Disk.parts(dir.resolve("out"))).isEqualTo(expected);
  }

  @Property(tries = 6, seed = "3", shrinking = ShrinkingMode.OFF)
  void partsOfTheToolsOwnChoosingJoinIntoTheSortedResult(@ForAll("variants") Variant variant)
      throws IOException {
    Random random = new Random(3);
    String text =
        IntStream.range(0, 20_000)
            .mapToObj(i -> random.nextInt(9000) + "x".repeat(900))
            .collect(Collectors.joining("\n"));
    Cli.run("count", variant, Disk.write(dir.resolve("a"), text), "-o", dir.resolve("out"))
        .succeeded();

    List<String> parts = Disk.parts(dir.resolve("out"));
    assertThat(parts).hasSize(2).allMatch(part -> part.length() > 1_000_000);
    assertThat(String.join("", parts).equals(Oracle.tsv(Oracle.counts(Oracle.whitespace(text)))))
        .isTrue();
  }

  private List<String> writeFiles(Random random) throws IOException {
    List<String> files = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      files.add(Texts.random(random, random.nextInt(1 << random.nextInt(8, 16))));
      Disk.write(dir.resolve("in/" + i), files.get(files.size() - 1));
    }
    return files;
  }

  private List<Object> division(Random random) throws IOException {
    long bytes = FileUtils.sizeOfDirectory(dir.resolve("in").toFile());
    return List.of(
        dir.resolve("in"),
        "-o",
        dir.resolve("out"),
        "-Dmapreduce.input.fileinputformat.split.maxsize=" + (1 + bytes / random.nextInt(1, 8)),
        "-Dmrtwins.table.bytes=" + (1 << random.nextInt(20)));
  }

  private static int partitionOf(String key, int partitions) {
    return new HashPartitioner<Text, Object>().getPartition(new Text(key), null, partitions);
  }
}
