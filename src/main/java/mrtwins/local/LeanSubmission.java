package mrtwins.local;

import java.io.IOException;
import java.net.URL;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The local runner writes a job's settings as XML twice, and reads them and all of Hadoop's
 * defaults back twice. Most are about clusters and cloud stores; here it is spared those.
 */
final class LeanSubmission {
  private static final Pattern USED_BY_TASKS =
      Pattern.compile(
          "mapreduce\\.(?!jobhistory|shuffle|client\\.|app|jobtracker\\.webinterface).*|io\\..*|hadoop\\.tmp\\.dir|hadoop\\.security\\.crypto.*|fs\\.(defaultFS|permissions.*|.*\\.impl)");

  private LeanSubmission() {}

  static Submission submit(Twin twin, JobPlan plan, Path output) throws IOException {
    Configuration lean = new Configuration(false);
    lean.setClassLoader(plan.conf.getClassLoader());
    for (Map.Entry<String, String> setting : plan.conf) {
      if (UserSettings.isChosen(plan.conf, setting.getKey())
          || isOurs(plan.conf, setting.getKey())
          || USED_BY_TASKS.matcher(setting.getKey()).matches()) {
        lean.set(setting.getKey(), setting.getValue());
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(new WithoutSettingsFiles(own));
    try {
      return twin.submit(new JobPlan(lean), output);
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  private static boolean isOurs(Configuration conf, String key) {
    return Arrays.asList(conf.getPropertySources(key)).contains(UserSettings.OUR_DEFAULTS);
  }

  /** What they say is in the job's own settings by now. */
  private static final class WithoutSettingsFiles extends ClassLoader {
    WithoutSettingsFiles(ClassLoader parent) {
      super(parent);
    }

    @Override
    public @Nullable URL getResource(String name) {
      return name.matches("[\\w-]+-(default|site)\\.xml") ? null : super.getResource(name);
    }
  }
}
