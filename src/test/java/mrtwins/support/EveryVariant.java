package mrtwins.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each test of a subclass in both APIs and all three modes, on files in {@code in}. */
@ParameterizedClass
@MethodSource(Variant.ALL)
public abstract class EveryVariant {
  @Parameter protected Variant variant;
  @TempDir protected Path dir;
  protected Path in;
  protected Path out;

  @BeforeEach
  void makeInputFolder() throws IOException {
    in = Files.createDirectory(dir.resolve("in"));
    out = dir.resolve("out");
  }

  protected Path file(String name, Object... content) throws IOException {
    return Disk.write(in.resolve(name), content);
  }

  protected Outcome count(Object... args) {
    return Cli.run("count", variant, args);
  }

  protected Outcome dedup(Object... args) {
    return Cli.run("dedup", variant, args);
  }

  /** Runs into {@code out}, and checks that the refusal leaves all files as they were. */
  protected void assertRefused(List<Object> args, String... mentions) throws IOException {
    Map<Path, String> before = Disk.snapshot(dir);
    count(args, args.contains("-o") ? List.of() : List.of("-o", out)).refused(mentions);
    assertThat(Disk.snapshot(dir)).isEqualTo(before);
  }
}
