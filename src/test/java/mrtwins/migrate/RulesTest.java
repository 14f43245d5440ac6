package mrtwins.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import mrtwins.reference.Catalogue;
import mrtwins.source.ClassPath;
import mrtwins.source.Finding;
import mrtwins.source.Javac;
import mrtwins.source.SourceFile;
import mrtwins.support.Disk;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule's cases. Where one is a whole job, the legacy job's own output is the oracle. */
class RulesTest {
  private static Javac javac;

  @TempDir Path temp;

  @BeforeAll
  static void openJavac() throws IOException {
    javac = new Javac(ClassPath.parse(""), 8);
  }

  @ParameterizedTest
  @MethodSource("mrtwins.migrate.Case#all")
  void portsOrLeaves(Case each) throws Exception {
    Migration.Result result = Migration.of(each.files(), javac);
    List<SourceFile> ported = apply(each.files(), result);

    assertThat(result.left().stream().map(Finding::id)).allMatch(Catalogue::knows);
    assertThat(result.notes().stream().map(Finding::id)).allMatch(Catalogue::knows);
    if (!each.leftFor().isEmpty()) {
      assertThat(result.left()).extracting(Finding::id).contains(each.leftFor());
      assertThat(result.changes()).isEmpty();
      return;
    }
    assertThat(result.left()).isEmpty();
    assertThat(Case.membersIn(ported.get(0))).isEqualTo(each.after());
    assertThat(Migration.of(ported, javac).changes()).isEmpty();
    if (each.runs()) {
      assertThat(output(ported, "after")).isNotEmpty().isEqualTo(output(each.files(), "before"));
    }
  }

  static List<SourceFile> apply(List<SourceFile> files, Migration.Result result) {
    Map<Path, SourceFile> tree = new LinkedHashMap<>();
    Stream.concat(files.stream(), result.changes().stream().map(Migration.Change::after))
        .forEach(file -> tree.put(file.path(), file));
    return List.copyOf(tree.values());
  }

  /** Each file's text, by its name without the letter that tells a map's from a reducer's. */
  private Map<String, String> output(List<SourceFile> sources, String side) throws Exception {
    Disk.write(temp.resolve("in/one"), "apple\tred\navocado\tgreen\nbanana pie\tsweet\n");
    Disk.write(temp.resolve("in/two"), "apple\tsour\nblueberry\tblue\ncherry\tred\n");
    Path out = temp.resolve(side + "-out");
    run(compile(sources, temp.resolve(side)), temp.resolve("in"), out);
    Map<String, String> files = new TreeMap<>();
    Disk.snapshot(out)
        .forEach(
            (path, text) ->
                files.put(out.relativize(path).toString().replaceAll("-[mr]-", "-"), text));
    files.keySet().removeIf(name -> name.endsWith(".crc") || name.isEmpty());
    return files;
  }

  private static Path compile(List<SourceFile> sources, Path folder) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of("-nowarn", "-proc:none", "-cp", System.getProperty("java.class.path")));
    for (SourceFile source : sources) {
      arguments.add(
          Disk.write(folder.resolve(source.path().getFileName()), source.bytes()).toString());
    }
    var messages = new ByteArrayOutputStream();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, arguments.toArray(String[]::new)))
        .as(messages::toString)
        .isZero();
    return folder;
  }

  private void run(Path classes, Path in, Path out) throws Exception {
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, own)) {
      Thread.currentThread().setContextClassLoader(loader);
      Configuration conf = new Configuration();
      conf.set("mapreduce.client.progressmonitor.pollinterval", "5");
      conf.set("mapreduce.task.io.sort.mb", "1");
      conf.set("mapreduce.cluster.local.dir", temp.resolve("local").toString());
      conf.set("mapreduce.jobtracker.staging.root.dir", temp.resolve("staging").toString());
      loader
          .loadClass("T")
          .getMethod("run", Configuration.class, String[].class)
          .invoke(null, conf, new String[] {in.toString(), out.toString()});
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }
}
