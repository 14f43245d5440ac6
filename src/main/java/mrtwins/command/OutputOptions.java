package mrtwins.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a result is stored. */
public final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Write a Hadoop output folder.")
  public @Nullable String folder;

  @Option(
      names = "--overwrite",
      description = "Replace an earlier job's output, once this job has succeeded.")
  public boolean overwrite;
}
