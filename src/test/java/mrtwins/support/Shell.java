package mrtwins.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * Scripts run by bash in a folder, with {@code mrtwins} on the path and a private temporary folder.
 */
public final class Shell {
  public static final Path PROJECT = Path.of(System.getProperty("basedir", "")).toAbsolutePath();

  public final Path folder;
  public final Path temp;
  private final Path own;
  private final Map<String, String> environment = new HashMap<>();

  public Shell(Path root) throws IOException {
    folder = Files.createDirectories(root.resolve("work"));
    temp = Files.createDirectories(root.resolve("temp"));
    own = Files.createDirectories(root.resolve("bin"));
    Files.createSymbolicLink(own.resolve("mrtwins"), PROJECT.resolve("run.sh"));
    environment.put("PATH", own + File.pathSeparator + System.getenv("PATH"));
    // Most runs end before the optimising compiler would have paid for itself.
    environment.put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + temp);
    environment.put("LC_ALL", "C.UTF-8");
  }

  public Shell with(String name, Object value) {
    environment.put(name, value.toString());
    return this;
  }

  public Outcome run(String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile(own, "out", "");
    Path err = Files.createTempFile(own, "err", "");
    Process process =
        builder(script).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    if (!process.waitFor(10, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return new Outcome(
        process.waitFor(), Files.readAllBytes(out), new String(Files.readAllBytes(err), UTF_8));
  }

  /** Starts one command, so that the process is that command's own. */
  public Process start(String command) throws IOException {
    return builder("exec " + command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  /** The script goes through a file, since arguments are encoded by this JVM's locale. */
  private ProcessBuilder builder(String script) throws IOException {
    Path file = Files.writeString(Files.createTempFile(own, "script", ""), script);
    ProcessBuilder builder = new ProcessBuilder("bash", file.toString()).directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("HADOOP_"));
    builder.environment().putAll(environment);
    return builder.redirectInput(new File("/dev/null"));
  }

  public static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int attempt = 0; !condition.call(); attempt++) {
      assertThat(attempt).as("waiting for " + what).isLessThan(18_000);
      Thread.sleep(10);
    }
  }
}
