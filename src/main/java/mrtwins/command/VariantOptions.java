package mrtwins.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How one job is run. None of this changes which lines it gives. */
public final class VariantOptions {
  @Option(names = "--api", paramLabel = "NAME", description = "legacy or modern (default).")
  public Api api = Api.MODERN;

  @Option(
      names = {"--partitions", "--reducers"},
      paramLabel = "N",
      description = "Use N reducers and Hadoop's HashPartitioner.")
  public @Nullable Integer partitions;
}
