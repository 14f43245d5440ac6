package mrtwins.reference.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import javax.tools.ToolProvider;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PairsTest {
  private static final Path SOURCES =
      Shell.PROJECT.resolve("src/main/java/mrtwins/reference/pairs");

  @TempDir Path dir;

  /** Worked out from the fixtures: each file that is not empty, then its lines. */
  private static String expected(Pair pair) {
    return switch (pair) {
      case SECONDARY_SORT ->
          "part-00000: b since 20180301\t2018-3-1,2018-3-2,2018-3-2|d since 20180304\t2018-3-4,2018-3-4|"
              + "part-00001: a since 20180301\t2018-3-1,2018-3-10|c since 20180303\t2018-3-3,2018-3-3|";
      case REDUCE_SIDE_JOIN -> "part-00000: 2018-3-1\ta\tb|2018-3-2\tb\tb|2018-3-4\td\td|";
      case NAMED_OUTPUTS ->
          "part-00000: Bye\t1|Goodbye\t1|repeated-00000: Hadoop\t2|Hello\t2|World\t2|";
      case CACHED_LOOKUP -> "part-00000: 2018-3-1 b|2018-3-10 a|";
      case WHOLE_FILES -> "part-00000: file0.txt\t4|file1.txt\t4|";
      case CSV_OUTPUT ->
          "part-00000.csv: word,count|\"Bye\",1|\"Goodbye\",1|\"Hadoop\",2|\"Hello\",2|\"World\",2|";
      case TOTAL_ORDER ->
          "part-00000: Bye\t1|Goodbye\t1|part-00001: Hadoop\t2|Hello\t2|part-00002: World\t2|";
      case COUNTED_LINES ->
          "part-00000: 2018-3-1 a|2018-3-1 b|2018-3-10 a|2018-3-2 b|2018-3-3 c|2018-3-4 d|";
      case MAP_ONLY_GREP ->
          "part-00000: first.txt\t2018-3-1 a|first.txt\t2018-3-2 b|"
              + "part-00001: second.txt\t2018-3-1 b|second.txt\t2018-3-2 b|second.txt\t2018-3-10 a|";
      case MAP_LOOP -> "part-00000: 2018-3-1 a\t1|2018-3-1 b\t1|2018-3-2 b\t2|";
      case CHAINED_MAPPERS -> "part-00000: hadoop\t2|hello\t2|world\t2|";
      case DEPENDENT_JOBS -> "part-00000: 1\tBye Goodbye|2\tHadoop Hello World|";
    };
  }

  @ParameterizedTest
  @EnumSource
  void bothSidesWriteTheExpectedRecords(Pair pair) throws Exception {
    // Side by side, since JobControl spends ten seconds asleep.
    var legacy = new FutureTask<>(() -> run(pair, pair.legacyClass(), dir.resolve("legacy")));
    new Thread(legacy).start();
    String modern = run(pair, pair.modernClass(), dir.resolve("modern"));

    assertThat(modern).isEqualTo(legacy.get()).isEqualTo(expected(pair));
    assertThat(Disk.names(dir)).containsExactly("legacy", "modern");
  }

  @ParameterizedTest
  @EnumSource
  void eachSideKeepsToItsOwnApi(Pair pair) throws IOException {
    assertThat(source("legacy", pair))
        .content()
        .contains("hadoop.mapred.")
        .doesNotContain("hadoop.mapreduce.", "import mrtwins");
    assertThat(source("modern", pair))
        .content()
        .contains("hadoop.mapreduce.")
        .doesNotContain("hadoop.mapred.", "import mrtwins");
  }

  @Test
  void theSourcesAreJava8() {
    List<String> args =
        new ArrayList<>(List.of("--release", "8", "-proc:none", "-d", dir.toString()));
    for (Pair pair : Pair.values()) {
      Collections.addAll(
          args, source("legacy", pair).toString(), source("modern", pair).toString());
    }
    var messages = new ByteArrayOutputStream();

    int exitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, args.toArray(String[]::new));

    assertThat(exitCode).as("%s", messages).isZero();
  }

  private static Path source(String side, Pair pair) {
    return SOURCES.resolve(side).resolve(pair.className() + ".java");
  }

  private static String run(Pair pair, String className, Path output) throws Exception {
    var conf = new Configuration();
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 10);
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    Tool tool = (Tool) Class.forName(className).getConstructor().newInstance();
    List<String> args =
        pair.arguments(Shell.PROJECT.resolve("inputs").toString(), output.toString());
    assertThat(ToolRunner.run(conf, tool, args.toArray(String[]::new))).isZero();

    StringBuilder written = new StringBuilder();
    for (String name : Disk.names(output)) {
      if (!name.matches("[._].*")) {
        written.append(name.replaceFirst("-[mr]-", "-")).append(": ");
        written.append(Files.readString(output.resolve(name)).replace('\n', '|'));
      }
    }
    return written.toString();
  }
}
