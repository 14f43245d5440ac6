package mrtwins.yarn;

import java.io.IOException;
import java.util.regex.Pattern;
import mrtwins.run.UserSettings;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.NamedCommitterFactory;

/** A small job spends its time starting JVMs, so its tasks run in the application master's. */
public final class UberMode {
  private static final String ENABLED = "mapreduce.job.ubertask.enable";
  private static final long SMALL_JOB_BYTES = 16 << 20;
  private static final Pattern CRASH = Pattern.compile("exitCode: 66|Unknown Job");

  private UberMode() {}

  static void suggestIfSmall(Configuration job, long inputBytes) {
    if (inputBytes <= SMALL_JOB_BYTES) {
      UserSettings.suggest(job, ENABLED, true);
    }
  }

  /**
   * For jobs that are timed against each other: YARN would allow it only to those with one reducer.
   */
  public static void avoid(Configuration conf) {
    if (!UserSettings.isChosen(conf, ENABLED)) {
      conf.setBoolean(ENABLED, false);
    }
  }

  /** Each API reads its own key, and ignores the other's. */
  static void suggestCommitter(Configuration job, Path output) {
    if (job.getBoolean(ENABLED, false) && "hdfs".equals(output.toUri().getScheme())) {
      UserSettings.suggest(job, "mapred.output.committer.class", "mrtwins.legacy.UberCommitter");
      UserSettings.suggest(
          job, "mapreduce.outputcommitter.named.classname", "mrtwins.modern.UberCommitter");
      UserSettings.suggest(
          job, "mapreduce.outputcommitter.factory.class", NamedCommitterFactory.class.getName());
    }
  }

  /** When a map fails in uber mode, the application master crashes, and the map's error is lost. */
  static boolean leaveAfterCrash(Configuration job, IOException failure) {
    boolean lost =
        job.getBoolean(ENABLED, false)
            && CRASH.matcher(ExceptionUtils.getStackTrace(failure)).find();
    if (lost) {
      job.setBoolean(ENABLED, false);
    }
    return lost;
  }
}
