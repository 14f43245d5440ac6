package mrtwins.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import mrtwins.support.Variant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The product as users start it: its own process, from another folder. */
class RunScriptIT {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path dir) throws IOException {
    shell = new Shell(dir);
    Disk.write(shell.folder.resolve("in/a"), "fig\n");
  }

  @Test
  void comparesTheFixturesInAllModes() throws Exception {
    Outcome outcome = shell.run("mrtwins").succeeded();
    assertThat(outcome.out().lines().filter(line -> line.startsWith("IDENTICAL"))).hasSize(3);
    assertThat(outcome.err()).contains("Next");
  }

  @Test
  void c41c45RunsTwiceAtOnceAndLeavesNothing() throws Exception {
    shell
        .run(
            """
            echo plum >stop
            mrtwins count in --stop-words stop -o one & first=$!
            mrtwins count in --stop-words stop -o two --api legacy && wait $first && cat one/part-* two/part-*
            """)
        .counted("fig=1 fig=1");
    assertThat(Disk.names(shell.temp)).isEmpty();
    assertThat(Disk.names(shell.folder)).containsExactly("in", "one", "stop", "two");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LC_ALL=C",
        "LC_ALL=zh_CN.missing",
        "JAVA_OPTS='-Dfile.encoding=GBK -Duser.language=tr -Duser.country=TR'"
      })
  void ignoresLocaleAndDefaultCharset(String setting) throws Exception {
    shell
        .run(
            "echo 'TITLE，松树' >'作业 1'; "
                + setting
                + " mrtwins count '作业 1' --delimiter ， --lowercase --combiner in-mapper")
        .counted("title=1 松树=1");
  }

  @Test
  void readsPipesAndEndsQuietlyWhenItsReaderDoes() throws Exception {
    Outcome outcome =
        shell.run("seq 200000 | mrtwins count - <(echo 1) | head -1; exit ${PIPESTATUS[1]}");
    assertThat(outcome.counted("1=2").err()).isEmpty();
    shell.run("mrtwins count in >/dev/full").failed("disk is full");
  }

  @Test
  void namesAMissingOrOldMaven() throws Exception {
    shell
        .with("PROJECT", Shell.PROJECT)
        .with("JAVA_HOME", System.getProperty("java.home"))
        .run(
            """
            set -e
            mkdir -p clone/src/main tools
            cp "$PROJECT/run.sh" clone; cp "$PROJECT/src/main/launch.sh" clone/src/main
            ln -s $(command -v bash mkdir) tools
            """)
        .succeeded();
    String start = "PATH=$PWD/tools clone/run.sh";
    shell.run(start).failed("Maven was not found");

    Disk.write(
        shell.folder.resolve("tools/mvn"), "#!/bin/sh\necho Apache Maven 3.5.4; [ $2 = -v ]");
    shell.run("chmod +x tools/mvn; " + start).failed("Maven 3.5.4 is too old");
  }

  @Test
  void followsTheUsersUmask() throws Exception {
    assertThat(shell.run("umask 077; mrtwins count in -o out && stat -c %a out out/part-*").out())
        .isEqualTo("700\n600\n");
  }

  @ParameterizedTest
  @MethodSource(Variant.ALL)
  void takesALineAtTheLimitInASmallHeap(Variant variant) throws Exception {
    String dedup =
        "JAVA_OPTS=-Xmx256m mrtwins dedup --api %s --combiner %s "
            .formatted(variant.api(), variant.combiner());
    Disk.write(shell.folder.resolve("long"), "x".repeat(16 << 20), "\n");
    shell.run("set -o pipefail; " + dedup + "long <(cat long) | cmp - long").succeeded();
  }

  @Test
  void namesTheFixForTooSmallAHeap() throws Exception {
    shell
        .run("JAVA_OPTS=-Xmx64m mrtwins count in -Dmapreduce.task.io.sort.mb=100")
        .failed("out of memory", "JAVA_OPTS=-Xmx");
  }

  @Test
  void refusesALineFarOverTheLimitInASmallHeap() throws Exception {
    shell
        .run("head -c 300M /dev/zero | tr '\\0' x >long; JAVA_OPTS=-Xmx256m mrtwins count long")
        .refused("16 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void c46SurvivesASignal(String signal) throws Exception {
    shell.run("mrtwins count in -o out && seq 20000000 >large").succeeded();
    Map<Path, String> before = Disk.snapshot(shell.folder.resolve("out"));

    Process run = shell.start("mrtwins count large --combiner none -o out --overwrite");
    Shell.await("the job", () -> shell.run("ls -d .out.mrtwins/new*").exitCode() == 0);
    shell.run("kill -" + signal + " " + run.pid()).succeeded();
    assertThat(run.waitFor()).isNotZero();

    assertThat(Disk.snapshot(shell.folder.resolve("out"))).isEqualTo(before);
    if (signal.equals("KILL")) {
      shell.run("mrtwins count in -o out --overwrite").succeeded();
    }
    assertThat(Disk.names(shell.temp)).isEmpty();
    assertThat(Disk.names(shell.folder)).containsExactly("in", "large", "out");
  }

  @Test
  void c46SurvivesADiskThatTakesNoMore() throws Exception {
    shell.run("mrtwins count in -o out && seq 1000000 >large").succeeded();
    shell
        .run("ulimit -f 2000; mrtwins count large -o out --overwrite")
        .failed("The job failed", "File too large");

    assertThat(Disk.parts(shell.folder.resolve("out"))).containsExactly("fig\t1\n");
    assertThat(Disk.names(shell.temp)).isEmpty();
  }
}
