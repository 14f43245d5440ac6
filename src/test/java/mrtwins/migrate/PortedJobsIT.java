package mrtwins.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import mrtwins.reference.pairs.Pair;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference's legacy jobs and the textbook twins, through migrate and then verify. */
@Tag("full")
class PortedJobsIT {
  private static final Path SOURCES = Shell.PROJECT.resolve("src/main/java/mrtwins");

  @TempDir static Path temp;
  private static Shell shell;

  @BeforeAll
  static void migrate() throws Exception {
    shell = new Shell(temp).with("SOURCES", SOURCES);
    Disk.write(
        shell.folder.resolve("before/Textbook.java"),
        """
        import mrtwins.job.*;
        import mrtwins.legacy.*;
        import mrtwins.text.*;
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapred.*;

        public class Textbook {
          public static void main(String[] args) throws Exception {
            boolean count = args[0].equals("count");
            JobConf conf = new JobConf(Textbook.class);
            conf.setMapperClass(count ? WordCountMapper.class : DedupMapper.class);
            conf.setCombinerClass(count ? WordCountCombiner.class : DedupCombiner.class);
            conf.setReducerClass(count ? WordCountReducer.class : DedupReducer.class);
            conf.setOutputKeyClass(Text.class);
            conf.setOutputValueClass(count ? LongWritable.class : NullWritable.class);
            FileInputFormat.setInputPaths(conf, new Path(args[1]));
            FileOutputFormat.setOutputPath(conf, new Path(args[2]));
            JobClient.runJob(conf);
          }
        }
        """);
    shell
        .run(
            """
            set -e
            cp -r "$SOURCES"/reference/pairs/legacy "$SOURCES"/legacy/{WordCount,Dedup}?*.java before
            rm before/legacy/package-info.java
            mrtwins migrate before -o after
            ! grep -r 'hadoop.mapred\\.' after
            """)
        .succeeded();
  }

  @ParameterizedTest
  @EnumSource
  void pairAgrees(Pair pair) throws Exception {
    agrees(
        pair.legacyClass(),
        String.join(" ", pair.arguments(Shell.PROJECT.resolve("inputs").toString(), "{out}")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "dedup"})
  void textbookTwinAgrees(String job) throws Exception {
    agrees("Textbook", job + " " + Shell.PROJECT.resolve("inputs/dates") + " {out}");
  }

  private static void agrees(String main, String arguments) throws Exception {
    String classPath = ":" + Shell.PROJECT.resolve("target/mapreduce-twins.jar");
    Outcome outcome =
        shell.run(
            "mrtwins verify --fail-jobs 0 --before before"
                + classPath
                + " --after after"
                + classPath
                + " --main "
                + main
                + " -- "
                + arguments);
    assertThat(outcome.out()).as(outcome.err()).startsWith("AGREE");
  }
}
