package mrtwins.cli;

import java.io.IOException;
import java.util.Map;
import mrtwins.cluster.Cluster;
import mrtwins.cluster.ClusterFolder;
import mrtwins.console.Console;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.launch.Platforms;
import mrtwins.local.HadoopLog;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Platform;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a command's jobs run. */
final class PlatformOptions implements Platform.Factory {
  @Mixin private SiteOptions site = new SiteOptions();

  @Option(
      names = "--temp-cluster",
      description = "Start a cluster, run on it with local paths, and stop it.")
  private boolean temporaryCluster;

  private final Console console;

  PlatformOptions(Console console) {
    this.console = console;
  }

  @Override
  public Platform open(Workspace workspace, UserSettings settings, Cleanup cleanup)
      throws IOException {
    if (!temporaryCluster) {
      return site.open(workspace, settings, cleanup);
    }
    if (site.isGiven()) {
      throw new Refusal("--temp-cluster brings its own cluster. Leave out --conf-dir and --local.");
    }
    HadoopLog.install(settings.verbose);
    Cluster cluster = new Cluster(ClusterFolder.at(workspace.newFile("cluster").getPath()));
    console.note("Starting a temporary cluster...");
    cleanup.add(cluster::kill);
    cluster.start(new Cluster.Request(1, false, true, Map.of(), true));
    Configuration conf = Platforms.siteSettings(cluster.folder.conf().toFile());
    conf.setBoolean(Locations.PLAIN_PATHS_ARE_LOCAL, true);
    return Platforms.open(conf, workspace, settings);
  }
}
