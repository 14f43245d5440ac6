package mrtwins.verify;

import java.io.File;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import mrtwins.run.UserSettings;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked for.
 *
 * @param outputs the fixed paths that the job writes
 * @param failingJobs in how many of a driver's jobs to make tasks fail
 * @param timeout for one run of one side
 */
public record Request(
    Version before,
    Version after,
    List<String> arguments,
    List<String> outputs,
    Charset encoding,
    @Nullable Integer release,
    int failingJobs,
    @Nullable Duration timeout,
    @Nullable File confDir,
    UserSettings settings) {
  /** In an argument, it stands for a fresh path. */
  public static final String OUT = "{out}";

  /** The job on one side of the port, which is called {@code name}. */
  public record Version(String name, String classPath, String mainClass) {}
}
