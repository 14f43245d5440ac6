package mrtwins.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mrtwins.reference.pairs.Pair;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VerifyTest {
  @TempDir Path dir;

  @Test
  void aCorrectPortAgreesAndLeavesNothing() throws IOException {
    Census census = new Census(dir);
    // A folder that the driver leaves would stop its next run.
    String litter =
        "Path litter = new Path(args[0] + \"-litter/x\"); litter.getFileSystem(new org.apache.hadoop.conf.Configuration()).create(litter, false).close(); Path counts";
    census.edit("legacy", "Path counts", litter).edit("modern", "Path counts", litter);
    Disk.write(
        census.source("legacy"),
        Disk.encoded("// 词频统计\n", "GBK"),
        Files.readString(census.source("legacy")));
    var found = Disk.snapshot(dir);
    Path output = dir.resolve("new/result");

    String report = census.verifyInto(output, "--output", output).succeeded().out();

    assertThat(report)
        .startsWith("AGREE")
        .contains(
            "8 records",
            "both drivers notice, in 2 of 2 jobs",
            "counts/part-00001 -> " + output + "/counts/part-r-00001",
            "list/part-m-00000")
        .doesNotContain("Note");
    assertThat(Disk.snapshot(dir)).isEqualTo(found);
    assertThat(Disk.names(dir)).containsExactly("in", "legacy", "modern");
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource(names = {"CACHED_LOOKUP", "CHAINED_MAPPERS", "DEPENDENT_JOBS"})
  void thePairsAgree(Pair pair) {
    Path sources = Shell.PROJECT.resolve("src/main/java/mrtwins/reference/pairs");
    String file = pair.className() + ".java";

    Outcome outcome =
        Cli.run(
            "verify",
            "--local",
            "--fail-jobs",
            pair == Pair.DEPENDENT_JOBS ? 1 : 0,
            "--before",
            sources.resolve("legacy/" + file),
            "--after",
            sources.resolve("modern/" + file),
            "--main",
            pair.legacyClass(),
            "--after-main",
            pair.modernClass(),
            "--",
            pair.arguments("inputs", "{out}"));

    assertThat(outcome.succeeded().out()).startsWith("AGREE").doesNotContain("Note");
  }

  @Test
  void neverTouchesWhatWasThere() throws IOException {
    Census census = new Census(dir);
    Path precious = Disk.write(dir.resolve("result/precious"), "keep");

    census
        .verifyInto(precious.getParent(), "--output", precious.getParent())
        .refused("already exists");
    // The driver deletes its output first, and that is not the path that we were told of.
    census
        .verifyInto(precious.getParent(), "--output", dir.resolve("other"))
        .refused("would delete", "was there before");

    assertThat(precious).hasContent("keep");
    assertThat(Disk.names(precious.getParent())).containsExactly("precious");
  }

  @Test
  void refusesToAgreeOnNothing() throws IOException {
    new Census(dir)
        .verifyInto(dir.resolve("result"), "--output", dir.resolve("other"))
        .refused("wrote nothing to", "result/list");

    assertThat(Disk.names(dir)).containsExactly("in", "legacy", "modern");
  }

  @Test
  void saysWhyTheOldSideFails() throws IOException {
    Census census = new Census(dir);
    Files.move(dir.resolve("in"), dir.resolve("gone"));

    census.verify().failed("The before side fails", "Input path does not exist");
  }

  @Test
  void refusesWhatCannotRun() throws IOException {
    Census census = new Census(dir);

    census.verifyInto("result").refused("{out}", "--output");
    census.verify("--after", "nowhere.jar").refused("nowhere.jar does not exist");
    census.verify("--main", "Census").refused("no class Census in --before");
    census
        .edit("legacy", "int sum", "Missing sum")
        .verify()
        .refused("do not compile", "Census.java:", "Missing");
  }
}
