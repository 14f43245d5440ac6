package mrtwins.cli;

import java.io.File;
import java.io.IOException;
import mrtwins.launch.Platforms;
import mrtwins.local.LocalPlatform;
import mrtwins.local.WithoutDefaults;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Platform;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.statistics.IOStatisticsContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which cluster to use, if any. */
final class SiteOptions implements Platform.Factory {
  @Option(
      names = "--conf-dir",
      paramLabel = "DIR",
      description = "The cluster's site files. Default: HADOOP_CONF_DIR, else no cluster.")
  private @Nullable String confDir;

  @Option(names = "--local", description = "Use no cluster, whatever those say.")
  private boolean local;

  @Nullable File confDir() {
    String name = confDir == null ? System.getenv("HADOOP_CONF_DIR") : confDir;
    return local || name == null || name.isEmpty() ? null : new File(name);
  }

  boolean isGiven() {
    return local || confDir != null;
  }

  @Override
  public Platform open(Workspace workspace, UserSettings settings, Cleanup cleanup)
      throws IOException {
    if (confDir() == null) {
      LocalPlatform.expect();
    }
    Configuration conf = Platforms.siteSettings(confDir());
    // One more class that parses all settings as it loads. The job jar's oldest Hadoop lacks it.
    WithoutDefaults.run(IOStatisticsContext::enabled);
    return Platforms.open(conf, workspace, settings);
  }
}
