package mrtwins.reference;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Outcome;
import mrtwins.support.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceRunIT {
  private static final long DEMONSTRATIONS =
      Catalogue.entries().stream().filter(entry -> !entry.expected().isEmpty()).count();

  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path dir) throws IOException {
    shell = new Shell(dir);
  }

  @AfterEach
  void leavesNoFiles() {
    assertThat(shell.folder).isEmptyDirectory();
    assertThat(shell.temp).isEmptyDirectory();
  }

  @Test
  void hadoopDoesAllThatTheReferenceSays() throws Exception {
    assertAllAgree(shell.run("mrtwins reference run"), "3.5.0");
  }

  @Test
  @Tag("full")
  void soDoesAnOlderHadoop() throws Exception {
    String jars = requireNonNull(System.getenv("OLDER_HADOOP"), "OLDER_HADOOP");
    assertAllAgree(shell.run("mrtwins reference run --hadoop-classpath '" + jars + "/*'"), "3.3.6");
  }

  @Test
  @Tag("full")
  void aClusterShowsWhatTheLocalRunnerHides() throws Exception {
    Outcome run =
        shell.run(
            "mrtwins reference run job-jar map-count-hint cache-local-vs-uri static-state --temp-cluster");
    assertThat(run.out())
        .doesNotContain("DISAGREES")
        .contains("job-jar, on a cluster", "ClassNotFoundException");
    assertThat(run.succeeded().err()).contains("8 of 8 runs");
  }

  @Test
  void exitsWithOneWhenHadoopDoesSomethingElse() throws Exception {
    Outcome run =
        shell.run(
            "mrtwins reference run conf-copied part-names --json -D mapreduce.output.basename=other");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("1 of 2 runs. Not so: part-names.");
    JsonNode proofs = new ObjectMapper().readTree(run.out());
    assertThat(proofs.findValuesAsText("agrees")).isEqualTo(List.of("true", "false"));
    assertThat(proofs.at("/1/observed/modern").asText()).contains("other-r-00000");
  }

  @Test
  void saysWhenThereIsNoHadoopOnTheClassPath() throws Exception {
    shell
        .run("mrtwins reference run part-names --hadoop-classpath nowhere")
        .failed("class path lacks org.apache.hadoop.");
  }

  @Test
  void aJava8ClusterCanLoadTheDemonstrations() throws IOException {
    Path mapper =
        Shell.PROJECT.resolve(
            "target/demo-classes/mrtwins/reference/demos/modern/JobJar$Map.class");
    assertThat(ByteBuffer.wrap(Files.readAllBytes(mapper)).getShort(6)).isEqualTo((short) 52);
  }

  private static void assertAllAgree(Outcome run, String hadoop) {
    assertThat(run.out()).doesNotContain("DISAGREES");
    assertThat(run.succeeded().err())
        .contains("Hadoop %s: %d of %2$d runs".formatted(hadoop, DEMONSTRATIONS));
  }
}
