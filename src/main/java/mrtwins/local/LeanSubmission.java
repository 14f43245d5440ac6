package mrtwins.local;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import mrtwins.input.Locations;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The local runner writes a job's settings as XML twice, and reads them and all of Hadoop's
 * defaults back twice. Most are about clusters and cloud stores, so a job on the local disk is
 * spared those.
 */
final class LeanSubmission {
  private static final Pattern USED_BY_TASKS =
      Pattern.compile(
          String.join(
              "|",
              "mapreduce\\.(?!jobhistory|shuffle|client\\.|app).*",
              "io\\..*", // Codecs and serialization.
              "fs\\.(defaultFS|permissions.*|.*\\.impl.*)",
              "hadoop\\.tmp\\.dir",
              "hadoop\\.security\\.(crypto|secure\\.random|sensitive).*")); // Encrypted spills.

  private LeanSubmission() {}

  static Submission submit(Twin twin, JobPlan plan, Path output) throws IOException {
    Configuration conf = plan.conf;
    if (!Locations.isDefaultLocal(conf)
        || !Locations.isLocal(output)
        || conf.get("tmpjars") != null) {
      return twin.submit(plan, output);
    }
    Configuration lean = new Configuration(false);
    lean.setClassLoader(conf.getClassLoader());
    for (Map.Entry<String, String> setting : conf) {
      String key = setting.getKey();
      if (!UserSettings.isHadoopsDefault(conf, key) || USED_BY_TASKS.matcher(key).matches()) {
        lean.set(key, conf.get(key)); // Expanded, since it may refer to one that is left out.
      }
    }
    return WithoutDefaults.run(() -> twin.submit(new JobPlan(lean), output));
  }
}
