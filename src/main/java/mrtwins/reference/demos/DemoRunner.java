package mrtwins.reference.demos;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import mrtwins.guard.ParentWatch;
import mrtwins.local.HadoopLog;
import mrtwins.local.LocalPlatform;
import mrtwins.local.NoProcessTree;
import mrtwins.local.QuickLocalFileSystem;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Shell;
import org.apache.hadoop.util.VersionInfo;

/**
 * Runs demonstrations one after another, and prints Hadoop's version and then a line for each.
 * Arguments: whether to show the log, LOCAL or CLUSTER, a folder for the jobs' files, and class
 * names. Its current folder is for scratch, and holds {@code settings.xml}.
 */
public final class DemoRunner {
  private static volatile Closeable latestJob = () -> {};

  private DemoRunner() {}

  public static void main(String[] args) throws Exception {
    ParentWatch.start();
    PrintStream results = new PrintStream(System.out, true, "UTF-8");
    System.setOut(System.err);
    HadoopLog.install(Boolean.parseBoolean(args[0]));
    Configuration conf = new Configuration(new JobConf());
    conf.addResource(new File("settings.xml").toURI().toURL());
    if (args[1].equals("CLUSTER")) {
      setUpCluster(conf);
    } else {
      setUpLocalRunner(conf);
    }
    if (Shell.WINDOWS) { // There, and only there, Hadoop's own local disk is of no use.
      QuickLocalFileSystem.install(conf);
      if (!isCluster(conf)) {
        new LocalPlatform(conf); // Making one repairs the local runner.
      }
    }
    results.println(VersionInfo.getVersion());
    for (String name : Arrays.copyOfRange(args, 3, args.length)) {
      results.println(observe(name, conf, new Path(args[2], name)).replaceAll("\\R", " "));
    }
    latestJob = () -> {};
    System.exit(0);
  }

  static boolean isCluster(Configuration conf) {
    return "yarn".equalsIgnoreCase(conf.getTrimmed(MRConfig.FRAMEWORK_NAME));
  }

  static void onExit(Closeable killJob) {
    latestJob = killJob;
  }

  /** Only where files go, and what makes tiny jobs slow. */
  private static void setUpLocalRunner(Configuration conf) {
    conf.set(MRConfig.FRAMEWORK_NAME, "local");
    conf.set("fs.defaultFS", "file:///");
    conf.set("hadoop.tmp.dir", new File("tmp").getAbsolutePath());
    // Relative, since the local shuffle cannot read from a path that has a space.
    conf.set(MRConfig.LOCAL_DIR, "tmp/tasks");
    conf.set(
        "mapreduce.jobtracker.staging.root.dir", new Path(new File("staging").toURI()).toString());
    conf.set(MRConfig.RESOURCE_CALCULATOR_PROCESS_TREE, NoProcessTree.class.getName());
    conf.setInt(MRJobConfig.IO_SORT_MB, 1);
    pollEvery(5, conf);
    Failure.watchLocalRunner();
  }

  private static void setUpCluster(Configuration conf) {
    UserGroupInformation.setConfiguration(conf);
    conf.setBoolean("fs.automatic.close", false);
    conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
    conf.setInt(MRJobConfig.MAP_MAX_ATTEMPTS, 1);
    conf.setInt(MRJobConfig.NUM_MAPS, 1);
    pollEvery(200, conf);
    Runtime.getRuntime().addShutdownHook(new Thread(DemoRunner::killLatestJob));
  }

  private static void pollEvery(int millis, Configuration conf) {
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, millis);
    conf.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, millis);
  }

  private static void killLatestJob() {
    try {
      latestJob.close();
    } catch (IOException e) {
      System.err.println("A job may still be running: " + e);
    }
  }

  private static String observe(String name, Configuration conf, Path scratch) throws Exception {
    Constructor<?> constructor =
        Class.forName(DemoRunner.class.getPackage().getName() + "." + name)
            .getDeclaredConstructor();
    constructor.setAccessible(true);
    Demo demo = (Demo) constructor.newInstance();
    FutureTask<String> task =
        new FutureTask<>(() -> demo.observe(new Configuration(conf), scratch));
    new Thread(task, "driver").start();
    int minutes = isCluster(conf) ? 15 : 2;
    try {
      return task.get(minutes, TimeUnit.MINUTES);
    } catch (ExecutionException e) {
      return "cannot run: " + Failure.describe(e.getCause());
    } catch (TimeoutException e) {
      killLatestJob();
      return "gave no result in " + minutes + " minutes";
    }
  }
}
