package mrtwins.command;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mrtwins.input.Refusal;
import mrtwins.run.UserSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Hadoop's generic options, and the switch for its log. */
public final class HadoopOptions {
  @Option(names = "-D", paramLabel = "KEY=VALUE", description = "Set a Hadoop property.")
  private Map<String, String> properties = new LinkedHashMap<>();

  @Option(names = "-conf", paramLabel = "FILE", description = "Read Hadoop properties from a file.")
  private List<String> confFiles = new ArrayList<>();

  @Option(names = "-fs", paramLabel = "URI", description = "The default file system.")
  private @Nullable String fileSystem;

  @Option(names = "-files", paramLabel = "A,B", description = "Files for the tasks' cache.")
  private @Nullable String files;

  @Option(names = "-libjars", paramLabel = "A,B", description = "Jars for the tasks' class path.")
  private @Nullable String jars;

  @Option(names = "--verbose", description = "Show Hadoop's log, and stack traces.")
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public UserSettings settings() throws Refusal {
    List<String> args = new ArrayList<>();
    properties.forEach((key, value) -> add(args, "-D", key + "=" + value));
    for (String file : confFiles) {
      if (!new File(file).isFile()) { // Hadoop would pass over it in silence.
        throw new Refusal("-conf " + file + " does not exist.");
      }
      add(args, "-conf", file);
    }
    add(args, "-fs", fileSystem);
    add(args, "-files", files);
    add(args, "-libjars", jars);
    return new UserSettings(args, verbose);
  }

  private static void add(List<String> args, String option, @Nullable String value) {
    if (value != null) {
      Collections.addAll(args, option, value);
    }
  }
}
