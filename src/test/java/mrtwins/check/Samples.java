package mrtwins.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.reference.Catalogue;
import mrtwins.source.ClassPath;
import mrtwins.source.Javac;
import mrtwins.source.SourceFile;

/** Checks the members of a class. A line that ends in {@code //! ID...} must get just those ids. */
final class Samples {
  private static final String COMMON = "conf.* fs.* io.* util.* filecache.DistributedCache ";
  private static final String MODERN =
      imports(
          COMMON
              + "mapreduce.* mapreduce.lib.input.* mapreduce.lib.output.* mapreduce.lib.jobcontrol.* mapred.JobConf");
  private static final String LEGACY = imports(COMMON + "mapred.* mapred.lib.*");
  private static final String TASKS =
      """
      static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override protected void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException {
          context.write(line, new IntWritable(context.getConfiguration().getInt("weight", 1)));
        }
      }
      static Job make(Configuration conf) throws IOException {
        Job job = Job.getInstance(conf);
        job.setJarByClass(Sample.class);
        return job;
      }
      static void finish(Job job) throws Exception {
        if (!job.waitForCompletion(true)) throw new IOException("failed");
      }
      """;
  private static final Javac JAVAC = compiler();

  private Samples() {}

  /** Beside a mapper {@code Words} and the helpers {@code make} and {@code finish}. */
  static void modern(String members) {
    compiles(check(MODERN + "class Sample extends Configured {\n" + members + TASKS + "}"));
  }

  static Report legacy(String members) {
    return compiles(check(LEGACY + "class Sample {\n" + members + "}"));
  }

  /** A whole file, which need not compile. */
  static Report check(String text) {
    List<String> lines = text.lines().toList();
    List<String> expected = new ArrayList<>();
    for (String line : lines) {
      if (line.contains("//! ")) {
        Stream.of(line.replaceFirst(".*//! ", "").split(" "))
            .forEach(id -> expected.add(id + " at " + line.strip()));
      }
    }
    try {
      Report report =
          Checker.check(
              JAVAC, List.of(new SourceFile(Path.of("Sample.java"), "Sample.java", text, UTF_8)));
      assertThat(
              report.findings.stream()
                  .map(found -> found.id() + " at " + lines.get(found.line() - 1).strip()))
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(report.findings).allMatch(found -> Catalogue.knows(found.id()));
      return report;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Report compiles(Report report) {
    assertThat(report.otherErrors).isEmpty();
    assertThat(report.unresolved).isEmpty();
    return report;
  }

  private static String imports(String names) {
    return Stream.of(names.split(" "))
        .map(name -> "import org.apache.hadoop." + name + ";")
        .collect(Collectors.joining("", "import java.io.IOException; import java.util.*;", "\n"));
  }

  private static Javac compiler() {
    try {
      return new Javac(ClassPath.parse(""), null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
