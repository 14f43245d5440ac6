package mrtwins.launch;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.local.HadoopLog;
import mrtwins.local.LocalPlatform;
import mrtwins.local.QuickLocalFileSystem;
import mrtwins.local.WithoutDefaults;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Platform;
import mrtwins.run.Reachability;
import mrtwins.run.UserSettings;
import mrtwins.yarn.YarnPlatform;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Opens the platform that Hadoop's settings name. */
public final class Platforms {
  private static final String FRAMEWORK = "mapreduce.framework.name";

  private Platforms() {}

  /** Hadoop's settings with a site's folder in front, where the hadoop script too puts it. */
  public static Configuration siteSettings(@Nullable File confDir) throws IOException {
    if (confDir != null) {
      if (!new File(confDir, "core-site.xml").isFile()) {
        throw new Refusal(
            "There is no core-site.xml in "
                + confDir
                + ". Correct --conf-dir or HADOOP_CONF_DIR, or add --local.");
      }
      putOnClassPath(confDir.getAbsoluteFile().toURI().toURL());
    }
    heedKerberosSettings();
    HadoopLog.hideUnlessShown();
    WithoutDefaults.run(Platforms::loadHadoop);
    Configuration conf = new JobConf();
    UserGroupInformation.setConfiguration(conf); // It has loaded without the defaults.
    return conf;
  }

  /**
   * As these classes load, each parses all settings for the sake of a few, whose defaults it knows
   * anyway. The file systems add files of settings, after which all would be parsed again.
   */
  private static Class<?> loadHadoop() throws IOException {
    ShutdownHookManager.get();
    SecurityUtil.getAuthenticationMethod(new Configuration(false));
    return FileSystem.getFileSystemClass("file", null);
  }

  /** kinit heeds this variable, and Java does not. */
  public static void heedKerberosSettings() {
    String kerberosSettings = System.getenv("KRB5_CONFIG");
    if (kerberosSettings != null && System.getProperty("java.security.krb5.conf") == null) {
      System.setProperty("java.security.krb5.conf", kerberosSettings);
    }
  }

  /** As a {@link Platform.Factory}: wherever the settings on the class path say. */
  public static Platform fromClassPath(Workspace workspace, UserSettings settings, Cleanup unused)
      throws IOException {
    return open(siteSettings(null), workspace, settings);
  }

  /** Enough for a command that runs no job. */
  public static void openFileSystem(Configuration conf, UserSettings settings) throws IOException {
    HadoopLog.install(settings.verbose);
    QuickLocalFileSystem.install(conf);
    settings.applyTo(conf);
    UserSettings.suggest(conf, "fs.automatic.close", false); // Cleaning up after Ctrl-C needs them.
    if (!Locations.isDefaultLocal(conf)) {
      Reachability.checkFileSystem(conf);
    }
  }

  public static Platform open(Configuration conf, Workspace workspace, UserSettings settings)
      throws IOException {
    openFileSystem(conf, settings);
    if (isYarn(conf)) {
      YarnPlatform.prepare(conf);
    } else {
      LocalPlatform.prepare(conf, workspace);
    }
    return of(conf);
  }

  /** The same platform in another JVM, from the settings that {@link #open} made. */
  public static Platform reopen(Configuration conf, boolean verbose) throws IOException {
    HadoopLog.install(verbose);
    URL[] jars = GenericOptionsParser.getLibJars(conf);
    if (jars != null) {
      conf.setClassLoader(putOnClassPath(jars));
    }
    UserGroupInformation.setConfiguration(conf);
    QuickLocalFileSystem.install(conf);
    return of(conf);
  }

  private static Platform of(Configuration conf) throws IOException {
    return isYarn(conf) ? new YarnPlatform(conf) : new LocalPlatform(conf);
  }

  private static boolean isYarn(Configuration conf) throws Refusal {
    String framework = conf.getTrimmed(FRAMEWORK, "local");
    if (!framework.matches("(?i)local|yarn")) {
      throw new Refusal(FRAMEWORK + " is " + framework + ". Set it to yarn or local.");
    }
    return framework.equalsIgnoreCase("yarn");
  }

  private static ClassLoader putOnClassPath(URL... places) {
    Thread thread = Thread.currentThread();
    thread.setContextClassLoader(new URLClassLoader(places, thread.getContextClassLoader()));
    return thread.getContextClassLoader();
  }
}
