package mrtwins.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A cluster of a test's own, on free ports, and a shell that points at it. */
public final class TestCluster implements AutoCloseable {
  public final Shell shell;
  public final Path folder;

  public TestCluster(Shell shell) {
    this.shell = shell;
    this.folder = shell.folder.resolveSibling("cluster");
    shell.with("HADOOP_CONF_DIR", folder.resolve("conf"));
  }

  public Outcome command(String args) throws Exception {
    return shell.run("mrtwins cluster " + args + " --dir " + folder);
  }

  public TestCluster start(String options) throws Exception {
    command("start --free-ports " + options).succeeded();
    return this;
  }

  public JsonNode status() throws Exception {
    return new ObjectMapper().readTree(command("status --json").out());
  }

  public void crash(String daemon) throws Exception {
    for (JsonNode state : status().get("daemons")) {
      if (state.get("name").asText().equals(daemon)) {
        assertThat(ProcessHandle.of(state.get("pid").asLong()).orElseThrow().destroyForcibly())
            .isTrue();
      }
    }
  }

  /** Whatever runs in the cluster's folder: daemons, and containers with their shells. */
  public List<ProcessHandle> processes() {
    return ProcessHandle.allProcesses()
        .filter(process -> workingFolder(process).startsWith(folder))
        .toList();
  }

  /**
   * Starts a job, and returns once its first map task is held. Its result goes to {@code result}.
   */
  public Process startHeld(String job) throws Exception {
    Process run =
        shell.start(
            "mrtwins " + job + Saboteur.options(shell.folder, "wait") + ">result 2>messages");
    Shell.await(
        "a map task", () -> Files.exists(shell.folder.resolve("reached")) || !run.isAlive());
    assertThat(run.isAlive()).as(Files.readString(shell.folder.resolve("messages"))).isTrue();
    return run;
  }

  public Outcome release(Process run) throws Exception {
    Disk.write(shell.folder.resolve("go"));
    assertThat(run.waitFor(5, TimeUnit.MINUTES)).isTrue();
    return new Outcome(
        run.exitValue(),
        Files.readAllBytes(shell.folder.resolve("result")),
        Files.readString(shell.folder.resolve("messages")));
  }

  /** As {@code hadoop jar} does it. */
  public Outcome hadoopJar(String java, Path hadoopJars, String args) throws Exception {
    return shell.run(
        "%s -Djava.io.tmpdir=%s -cp \"$HADOOP_CONF_DIR:%s/*\" org.apache.hadoop.util.RunJar %s %s"
            .formatted(
                java,
                shell.temp,
                hadoopJars,
                Shell.PROJECT.resolve("target/mapreduce-twins-job.jar"),
                args));
  }

  private static Path workingFolder(ProcessHandle process) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"));
    } catch (IOException endedOrForeign) {
      return Path.of("/");
    }
  }

  @Override
  public void close() {
    try {
      command("stop").succeeded();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
