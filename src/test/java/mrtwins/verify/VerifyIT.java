package mrtwins.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command, with paths relative to the user's folder. */
class VerifyIT {
  private static final String VERIFY =
      "mrtwins verify --before legacy --after modern --main demo.Census ";

  @TempDir Path dir;

  @Test
  void aSignalLeavesNothing() throws Exception {
    Shell shell = new Shell(dir);
    new Census(shell.folder).edit("legacy", "JobClient.runJob(list);", "Thread.sleep(600_000);");
    Process run = shell.start(VERIFY + "--output result -- in result");
    Shell.await(
        "the first job",
        () -> Files.exists(shell.folder.resolve("result/counts/_SUCCESS")) || !run.isAlive());
    List<ProcessHandle> drivers = run.descendants().toList();

    run.destroy();

    assertThat(run.waitFor()).isEqualTo(143);
    assertThat(drivers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(Disk.names(shell.folder)).containsExactly("in", "legacy", "modern");
    assertThat(Disk.names(shell.temp)).isEmpty();
  }

  @Test
  @Tag("full")
  void verifiesOnACluster() throws Exception {
    Shell shell = new Shell(dir);
    // The first job alone, as each takes several JVMs here.
    new Census(shell.folder)
        .edit("legacy", "JobClient.runJob(list);", "")
        .edit("modern", "list.waitForCompletion(false) ? 0 : 1", "0");
    try (TestCluster cluster = new TestCluster(shell).start("--workers 1")) {
      shell.run("mrtwins fs -put in .").succeeded();

      Outcome outcome =
          shell.run(VERIFY + "-Dmapreduce.job.ubertask.enable=true -- in {out}").succeeded();

      assertThat(outcome.err()).contains("on YARN");
      assertThat(outcome.out()).startsWith("AGREE").contains("4 records", "both drivers notice");
      assertThat(shell.run("mrtwins fs -ls -R /tmp/staging/$(id -un)/.mrtwins").succeeded().out())
          .isEmpty();
    }
  }
}
