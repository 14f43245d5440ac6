package mrtwins.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrateCommandTest {
  private static final String MAPPER =
      """
      package jobs;

      import java.io.IOException;
      import org.apache.hadoop.io.Text;
      import org.apache.hadoop.mapred.MapReduceBase;
      import org.apache.hadoop.mapred.Mapper;
      import org.apache.hadoop.mapred.OutputCollector;
      import org.apache.hadoop.mapred.Reporter;

      /** 统计单词 */
      public class Echo extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
      \tpublic void map(Text k, Text v, OutputCollector<Text, Text> out, Reporter r) throws IOException {
      \t\tout.collect( k,  new Text("中文") );  // 输出
      \t}
      }""";

  private static final String PORTED =
      """
      package jobs;

      import java.io.IOException;
      import org.apache.hadoop.io.Text;
      import org.apache.hadoop.mapreduce.Mapper;

      /** 统计单词 */
      public class Echo extends Mapper<Text, Text, Text, Text> {
      \t@Override
      \tpublic void map(Text k, Text v, Context context) throws IOException, InterruptedException {
      \t\tcontext.write( k,  new Text("中文") );  // 输出
      \t}
      }""";

  @TempDir Path temp;

  private Path write(String name, Object... pieces) throws IOException {
    return Disk.write(temp.resolve("src/jobs/" + name + ".java"), pieces);
  }

  private void writeDriver(String name, String statement) throws IOException {
    write(
        name,
        "package jobs;\nimport org.apache.hadoop.mapred.*;\nclass ",
        name,
        " {\n  void setUp(JobConf conf) {\n    ",
        statement,
        "\n  }\n}\n");
  }

  private Outcome migrate(Object... options) {
    return Cli.run("migrate", temp.resolve("src"), options);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, '', LF, ''",
    "UTF-8, \uFEFF, CRLF, ''",
    "GBK, '', CRLF, ''",
    "GB18030, '', LF, GB18030",
    "UTF-16LE, \uFEFF, CRLF, UTF-16LE"
  })
  void keepsEncodingLineEndsAndAllElse(String charset, String mark, String ends, String option)
      throws IOException {
    Function<String, byte[]> saved =
        text -> Disk.encoded(mark + text.replace("\n", ends.equals("LF") ? "\n" : "\r\n"), charset);
    Path file = write("Echo", saved.apply(MAPPER));
    List<String> options =
        option.isEmpty() ? List.of("--write") : List.of("--write", "--encoding", option);

    migrate(options).succeeded();
    assertThat(file).hasBinaryContent(saved.apply(PORTED));

    assertThat(migrate(options).succeeded().err()).contains("Nothing to port");
    assertThat(file).hasBinaryContent(saved.apply(PORTED));
    assertThat(Disk.names(file.getParent())).containsExactly("Echo.java");
  }

  @Test
  void printsADiffThatGitAppliesAndChangesNothing() throws Exception {
    Path file = write("Echo", Disk.encoded(MAPPER.replace("\n", "\r\n"), "GBK"));
    writeDriver(
        "Driver", "conf.setMapperClass(org.apache.hadoop.mapred.lib.TokenCountMapper.class);");
    var before = Disk.snapshot(temp.resolve("src"));

    Path diff = Files.write(temp.resolve("port.diff"), migrate().succeeded().stdout());
    assertThat(Disk.snapshot(temp.resolve("src"))).isEqualTo(before);

    assertThat(
            new ProcessBuilder("git", "apply", "--whitespace=nowarn", diff.toString())
                .directory(temp.resolve("src").toFile())
                .inheritIO()
                .start()
                .waitFor())
        .isZero();
    assertThat(file).hasBinaryContent(Disk.encoded(PORTED.replace("\n", "\r\n"), "GBK"));
    assertThat(file.resolveSibling("TokenCountMapper.java")).exists();
  }

  @Test
  void writesTheWholeTreeToANewFolderOnly() throws IOException {
    write("Echo", MAPPER);
    Disk.write(temp.resolve("src/notes/todo.txt"), "kept");

    migrate("-o", temp.resolve("out")).succeeded();
    assertThat(temp.resolve("out/jobs/Echo.java")).hasBinaryContent(Disk.bytes(PORTED));
    assertThat(temp.resolve("out/notes/todo.txt")).hasContent("kept");

    migrate("-o", temp.resolve("out")).refused("exists");
    migrate("-o", temp.resolve("src/inner")).refused("is inside");
    assertThat(Disk.names(temp)).containsExactly("out", "src");
  }

  @Test
  void leavesAJobWholeAndPortsTheOthers() throws IOException {
    Path mapper = write("Echo", MAPPER);
    writeDriver(
        "Stuck",
        "conf.setMapperClass(Echo.class); SkipBadRecords.setAttemptsToStartSkipping(conf, 1);");
    writeDriver("Free", "conf.setOutputFormat(TextOutputFormat.class);");

    migrate("--write")
        .failed(
            "Stuck.java:5: skip-bad-records: ",
            "Echo.java:11: skip-bad-records: Left as it is",
            "Ported 1 of 3");
    assertThat(mapper).hasBinaryContent(Disk.bytes(MAPPER));
    assertThat(mapper.resolveSibling("Free.java")).content().contains("job.setOutputFormatClass(");

    var once = Disk.snapshot(temp);
    migrate("--write").failed("Ported 0 of 2");
    assertThat(Disk.snapshot(temp)).isEqualTo(once);
  }

  @Test
  void leavesWhatWouldNotCompileAndNamesTheOldLine() throws IOException {
    writeDriver(
        "Odd", "int state = new org.apache.hadoop.mapred.jobcontrol.JobControl(null).getState();");

    migrate("--write").failed("Odd.java:5: no-twin: No rule ports this so that it compiles");
  }

  @Test
  void writesNothingIfOneFileCannotBeWritten() throws IOException {
    writeDriver("First", "conf.setJobName(null);");
    Path last = write("Last", MAPPER.replace("Echo", "Last"));
    Disk.write(last.resolveSibling(".Last.java.mrtwins/in the way"), "");
    var before = Disk.snapshot(temp);

    assertThat(migrate("--write").exitCode()).isNotZero();
    assertThat(Disk.snapshot(temp)).isEqualTo(before);
  }

  @Test
  void namesWhatIsMissing() throws IOException {
    write(
        "Echo",
        MAPPER.replace(
            "import java.io.IOException;",
            "import java.io.IOException; import com.example.parse.Parser;"));

    migrate().refused("Echo.java:3", "Missing: com.example.parse", "--classpath");
  }

  @Test
  void saysWhichFileNamesChange() throws IOException {
    writeDriver("Driver", "FileOutputFormat.setOutputPath(conf, null); conf.setNumReduceTasks(0);");

    assertThat(migrate("--json").succeeded().out())
        .contains("\"part-names\"", "part-m-00000, not part-00000");
  }
}
