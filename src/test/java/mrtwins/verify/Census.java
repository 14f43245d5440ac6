package mrtwins.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.Outcome;
import org.apache.commons.io.IOUtils;

/** A user's program of two jobs, before and after a correct port, in a folder of a test's own. */
final class Census {
  private final Path dir;

  Census(Path dir) throws IOException {
    this.dir = dir;
    for (String side : List.of("legacy", "modern")) {
      Disk.write(source(side), IOUtils.resourceToString("/mrtwins/verify/" + side + ".txt", UTF_8));
    }
    Disk.write(dir.resolve("in/a.txt"), "fig plum of\nplum yew\nash fig fig\n");
  }

  Path source(String side) {
    return dir.resolve(side + "/demo/Census.java");
  }

  Census edit(String side, String text, String replacement) throws IOException {
    String source = Files.readString(source(side));
    assertThat(source).contains(text);
    Files.writeString(source(side), source.replace(text, replacement));
    return this;
  }

  Outcome verify(Object... options) {
    return verifyInto("{out}", options);
  }

  Outcome verifyInto(Object output, Object... options) {
    return Cli.run(
        "verify",
        "--local",
        "--before",
        dir.resolve("legacy"),
        "--after",
        dir.resolve("modern"),
        "--main",
        "demo.Census",
        options,
        "--",
        dir.resolve("in"),
        output);
  }
}
