package mrtwins.verify;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mrtwins.input.Locations;
import mrtwins.launch.Platforms;
import mrtwins.local.LocalPlatform;
import mrtwins.output.RemoteWorkspace;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Reachability;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Where the jobs run.
 *
 * @param defaults what each driver's Configuration starts from, beyond the site's own files
 * @param scratch a private folder on the default file system
 */
record Site(
    Configuration conf, Configuration defaults, boolean onYarn, Workspace workspace, Path scratch) {
  static Site open(Request request, Cleanup cleanup) throws IOException {
    Workspace workspace = cleanup.open(Workspace::create);
    Configuration conf = Platforms.siteSettings(request.confDir());
    Configuration untouched = new Configuration(conf);
    Platforms.openFileSystem(conf, request.settings());
    boolean onYarn =
        conf.getTrimmed(MRConfig.FRAMEWORK_NAME, "").equalsIgnoreCase(MRConfig.YARN_FRAMEWORK_NAME);
    if (onYarn) {
      Reachability.checkResourceManager(conf);
      UserSettings.suggest(conf, "mapreduce.app-submission.cross-platform", true);
    } else {
      LocalPlatform.prepare(conf, workspace);
      UserSettings.suggest(conf, "hadoop.tmp.dir", new File(workspace.folder(), "hadoop"));
    }
    for (String key :
        List.of(Job.COMPLETION_POLL_INTERVAL_KEY, Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY)) {
      UserSettings.suggest(conf, key, onYarn ? 200 : 10);
    }

    Configuration defaults = new Configuration(false);
    // These two always, so that site files among the user's resources cannot lead elsewhere.
    Set<String> fixed = Set.of(FileSystem.FS_DEFAULT_NAME_KEY, MRConfig.FRAMEWORK_NAME);
    for (Map.Entry<String, String> setting : conf) {
      if (fixed.contains(setting.getKey())
          || !setting.getValue().equals(untouched.getRaw(setting.getKey()))) {
        defaults.set(setting.getKey(), setting.getValue());
      }
    }
    Path scratch =
        Locations.isDefaultLocal(conf)
            ? Locations.of(workspace.newFile("outputs"))
            : cleanup
                .open(
                    () ->
                        RemoteWorkspace.create(
                            new Path(staging(conf), ".mrtwins"), workspace, conf))
                .newPath("outputs");
    return new Site(conf, defaults, onYarn, workspace, scratch);
  }

  /** The folders in which a driver, or Hadoop on its behalf, may change anything. */
  List<String> freeFolders() throws IOException {
    Path jobs = FileSystem.get(conf).makeQualified(new Path(staging(conf), ".staging"));
    return Stream.of(scratch, Locations.of(workspace.folder()), jobs).map(Path::toString).toList();
  }

  private static Path staging(Configuration conf) throws IOException {
    return new Path(
        conf.get(MRJobConfig.MR_AM_STAGING_DIR, MRJobConfig.DEFAULT_MR_AM_STAGING_DIR),
        UserGroupInformation.getCurrentUser().getShortUserName());
  }
}
