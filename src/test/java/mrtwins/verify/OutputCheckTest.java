package mrtwins.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mrtwins.input.Locations;
import mrtwins.support.Disk;
import mrtwins.verify.Digest.Likeness;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OutputCheckTest {
  private final Configuration conf = new Configuration();

  @TempDir File dir;

  @ParameterizedTest
  @CsvSource({
    "a b,c,SAME",
    "b a,c,OTHER_ORDER",
    "a,b c,OTHER_PARTS",
    "a b,d,OTHER_RECORDS",
    "a b,c c,OTHER_RECORDS"
  })
  void tellsOrderAndPartsFromRecords(String first, String second, Likeness expected)
      throws IOException {
    write("before/x/part-00000", "a\nb\n");
    write("before/x/part-00001", "c\n");
    write("before/x/_SUCCESS", "ignored");
    write("after/x/part-r-00000.gz", Disk.gzip(first.replace(' ', '\n') + "\n"));
    write("after/x/part-r-00001", second.replace(' ', '\n') + "\n");

    OutputCheck check = check();

    assertThat(check.likeness("out/x/part")).isEqualTo(expected);
    assertThat(check.findings())
        .hasSize(expected == Likeness.SAME ? 0 : 1)
        .allMatch(finding -> !finding.details().isEmpty());
    assertThat(check.renamed()).containsEntry("out/x/part-00000", "out/x/part-r-00000.gz");
  }

  @Test
  void findsOneChangedLineAmongMany() throws IOException {
    String lines =
        IntStream.range(0, 200_000).mapToObj(i -> "n" + i + "\n").collect(Collectors.joining());
    write("before/part-00000", lines);
    write("after/part-r-00000", lines.replace("n123456\n", "n123456\r\n"));

    assertThat(check().findings().get(0).details())
        .containsExactly(
            "only before  out/part-00000:123457  n123456",
            "only after   out/part-r-00000:123457  n123456\\r");
  }

  @ParameterizedTest
  @EnumSource
  void readsMapFilesHoweverCompressed(CompressionType compression) throws IOException {
    mapFile("before/part-00000", CompressionType.NONE, 7);
    mapFile("after/part-r-00000", compression, 7);
    assertThat(check().findings()).isEmpty();

    mapFile("after/part-r-00000", compression, 8);
    assertThat(check().findings())
        .singleElement()
        .extracting(Finding::details)
        .isEqualTo(
            List.of(
                "only before  out/part-00000/data:2  plum\\t7 (Text, IntWritable)",
                "only after   out/part-r-00000/data:2  plum\\t8 (Text, IntWritable)"));
  }

  @Test
  void emptyFilesAndAddedNumbersAreNoFault() throws IOException {
    write("before/2018", "a\n");
    write("before/unused-r-00000", "");
    write("after/2018-r-00000", "a\n");

    OutputCheck check = check();

    assertThat(check.findings()).noneMatch(Finding::isFault);
    assertThat(check.renamed()).isEqualTo(Map.of("out/2018", "out/2018-r-00000"));
  }

  private void mapFile(String name, CompressionType compression, int plums) throws IOException {
    try (var writer =
        new MapFile.Writer(
            conf,
            Locations.of(new File(dir, name)),
            MapFile.Writer.keyClass(Text.class),
            MapFile.Writer.valueClass(IntWritable.class),
            MapFile.Writer.compression(compression))) {
      writer.append(new Text("fig"), new IntWritable(1));
      writer.append(new Text("plum"), new IntWritable(plums));
    }
  }

  private void write(String name, Object content) throws IOException {
    Disk.write(dir.toPath().resolve(name), content);
  }

  private OutputCheck check() throws IOException {
    return new OutputCheck(datasets("before"), datasets("after"));
  }

  private Map<String, Dataset> datasets(String side) throws IOException {
    return Dataset.in(Map.of("out", Locations.of(new File(dir, side))), conf);
  }
}
