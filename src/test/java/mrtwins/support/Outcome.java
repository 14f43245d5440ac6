package mrtwins.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** What a command printed, and how it ended. */
public record Outcome(int exitCode, byte[] stdout, String err) {
  public String out() {
    return new String(stdout, UTF_8);
  }

  public Outcome succeeded() {
    assertThat(exitCode).as("exit code; stderr: %s; stdout: %.2000s", err, out()).isZero();
    return this;
  }

  /** The whole result, as {@code fig=2 plum=1}. */
  public Outcome counted(String pairs) {
    assertThat(succeeded().out()).isEqualTo(tsv(pairs));
    return this;
  }

  public static String tsv(String pairs) {
    return pairs.isEmpty() ? "" : pairs.replace(' ', '\n').replace('=', '\t') + "\n";
  }

  public Outcome refused(String... mentions) {
    return ended(2, mentions);
  }

  public Outcome failed(String... mentions) {
    return ended(1, mentions);
  }

  private Outcome ended(int code, String... mentions) {
    assertThat(exitCode).as("exit code; stderr: %s", err).isEqualTo(code);
    assertThat(err).contains(mentions).doesNotContain("\tat ");
    assertThat(out()).isEmpty();
    return this;
  }
}
