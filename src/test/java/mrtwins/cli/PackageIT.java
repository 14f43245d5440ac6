package mrtwins.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The package, read-only under an awkward path, started through links by a user who is not root.
 */
@Tag("full")
class PackageIT {
  private static Shell shell;
  private static Path home;

  @BeforeAll
  static void unpack(@TempDir Path dir) throws Exception {
    home = dir.resolve("work/我的 工具");
    shell =
        new Shell(dir)
            .with("HOME", dir.resolve("work/user"))
            .with("XDG_CACHE_HOME", "")
            .with("TMPDIR", dir.resolve("temp"))
            .with("TARGET", Shell.PROJECT.resolve("target"));
    shell
        .run(
            """
            set -e
            mkdir '我的 工具' user
            tar xzf "$TARGET"/mapreduce-twins-*.tar.gz -C '我的 工具' --strip-components=1
            chmod -R a-w '我的 工具'
            ln -s '我的 工具' installed; ln -s installed/bin/mrtwins link
            echo 'fig 松树 fig' >in
            rm ../bin/mrtwins
            [[ $UID == 0 ]] && as='setpriv --reuid=65534 --regid=65534 --clear-groups'
            printf '#!/bin/sh\\nexec %s "%s/link" "$@"\\n' "$as" "$PWD" >../bin/mrtwins
            chmod +x ../bin/mrtwins; chmod 755 ..; chmod 777 . user ../temp
            mrtwins --version >version
            """)
        .succeeded();
  }

  @AfterAll
  static void leavesNothing() throws Exception {
    shell.run("chmod -R u+w installed/");
    assertThat(Disk.names(shell.temp)).isEmpty();
  }

  @Test
  void namesItsVersionsAndRunsOnItsFixtures() throws Exception {
    assertThat(shell.folder.resolve("version"))
        .content()
        .containsPattern("Twins \\d.*\nHadoop \\d");
    assertThat(shell.run("mrtwins").succeeded().out()).contains("IDENTICAL");
  }

  @Test
  void startsFromAPrivateArchiveOrWithNone() throws Exception {
    shell.run("JAVA_OPTS+=' -Xlog:class+load:file=loaded' mrtwins count in").counted("fig=2 松树=1");
    assertThat(shell.folder.resolve("loaded"))
        .content()
        .contains("org.apache.hadoop.conf.Configuration source: shared objects file");
    assertThat(shell.run("stat -c %a user/.cache/mrtwins/classes").out()).isEqualTo("700\n");

    assertThat(shell.run("HOME=$PWD/installed mrtwins --version").succeeded().err()).isEmpty();
  }

  @Test
  void namesAMissingOrOldJava() throws Exception {
    shell.run("JAVA_HOME=$PWD mrtwins").failed("Java was not found", "JDK 17");
    shell
        .run("JAVA_HOME=" + requireNonNull(System.getenv("JDK8"), "JDK8") + " ./link")
        .failed("too old", "1.8", "JDK 17");
  }

  @Test
  void runsOnItsOwnCluster() throws Exception {
    shell.run("mrtwins count in --temp-cluster").counted("fig=2 松树=1");
  }

  @Test
  void findsItsSuitesAndDemonstrations() throws Exception {
    assertThat(shell.run("mrtwins bench --suite sort-buffer --help").succeeded().out())
        .contains("Usage");
    assertThat(shell.run("mrtwins reference run group-anchor").succeeded().out())
        .contains("group-anchor");
  }

  @Test
  void completesChoicesAsTheyAreTyped() throws Exception {
    String script =
        """
        source installed/completion/mrtwins.bash
        COMP_WORDS=(mrtwins count --combiner in) COMP_CWORD=3 COMP_LINE=${COMP_WORDS[*]}
        _complete_mrtwins; echo "${COMPREPLY[@]}"
        """;
    assertThat(shell.run(script).out()).isEqualToIgnoringWhitespace("in-mapper");
  }

  @Test
  void shipsEachLibraryOnceAndNamesItsLicence() throws Exception {
    List<String> jars =
        shell
            .run("basename -a installed/libexec/{lib,micro,cluster/hadoop}/*.jar")
            .out()
            .lines()
            .toList();
    List<String> listed =
        Files.readAllLines(home.resolve("licenses/THIRD-PARTY.txt")).stream()
            .filter(line -> line.matches("\\S+:\\S+:\\S+"))
            .map(line -> StringUtils.substringAfter(line, ":").replace(':', '-'))
            .toList();
    assertThat(jars)
        .hasSizeGreaterThan(100)
        .doesNotHaveDuplicates()
        .allMatch(jar -> listed.stream().anyMatch(jar::startsWith));
    shell.run("grep -q Apache installed/licenses/hadoop-common-*/META-INF/NOTICE.txt").succeeded();

    try (ZipFile job = new ZipFile(home.resolve("libexec/mapreduce-twins-job.jar").toFile())) {
      assertThat(job.getInputStream(job.getEntry("META-INF/licenses/THIRD-PARTY.txt")))
          .asString(UTF_8)
          .contains("picocli", "Apache", "icu4j", "Unicode");
      assertThat(job.stream().map(ZipEntry::getTimeLocal))
          .as("a date that no build changes")
          .containsOnly(LocalDateTime.of(2025, 1, 1, 0, 0));
    }
  }

  @Test
  void theLibraryExampleRuns() throws Exception {
    String page = Files.readString(home.resolve("notes/library.md"));
    Disk.write(
        shell.folder.resolve("Example.java"), StringUtils.substringBetween(page, "```java", "```"));
    String script =
        """
        path=installed/libexec/mapreduce-twins.jar
        javac -proc:none -cp $path Example.java && java $JAVA_OPTS -cp .:$path Example in counted
        """;
    assertThat(shell.run(script).succeeded().out())
        .isEqualTo(StringUtils.substringBetween(page, "```text\n", "```"));
    shell.run("cat counted/part-*").counted("fig=2 松树=1");
  }
}
