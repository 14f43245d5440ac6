package mrtwins.run;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mrtwins.input.Refusal;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/** Hadoop's generic options as the user gave them. They win over every setting of ours. */
public final class UserSettings {
  public static final Pattern HADOOPS_DEFAULTS =
      Pattern.compile("(core|hdfs|hdfs-rbf|mapred|yarn)-default\\.xml");
  private static final String OUR_DEFAULTS = "mrtwins/local/local-default.xml";

  public final boolean verbose;
  public final List<String> genericOptions;

  public UserSettings(List<String> genericOptions, boolean verbose) {
    this.genericOptions = genericOptions;
    this.verbose = verbose;
  }

  public void applyTo(Configuration conf) throws IOException {
    if (genericOptions.isEmpty()) {
      return;
    }
    try {
      new GenericOptionsParser(conf, genericOptions.toArray(new String[0]));
      conf.size(); // Parses the files now, while an error can still be put down to them.
    } catch (FileNotFoundException | RuntimeException e) {
      throw new Refusal("Hadoop's options cannot be used: " + e.getMessage(), e);
    }
  }

  /** For a report that may be passed on, and so with no secret in it. */
  public String describe() {
    return genericOptions.stream()
        .map(
            option ->
                option.replaceFirst(
                    "(?is)^([^=]*(secret|password|credential|token|key)[^=]*=).*", "$1(hidden)"))
        .collect(Collectors.joining(" "));
  }

  /** Whether a value comes from this command's own -D or -conf. */
  public static boolean isOnCommandLine(Configuration conf, String key) {
    return isChosen(conf, key)
        && Arrays.stream(conf.getPropertySources(key))
            .noneMatch(source -> source.matches("[\\w-]+-site\\.xml"));
  }

  /** Whether a value comes from the user or the site, and not from Hadoop's defaults. */
  public static boolean isChosen(Configuration conf, String key) {
    String source = sourceOf(conf, key);
    return !source.isEmpty() && !source.equals(OUR_DEFAULTS) && !isHadoopsDefault(conf, key);
  }

  public static boolean isHadoopsDefault(Configuration conf, String key) {
    return HADOOPS_DEFAULTS.matcher(sourceOf(conf, key)).matches();
  }

  private static String sourceOf(Configuration conf, String key) {
    String[] sources = conf.getPropertySources(key);
    return sources == null ? "" : sources[sources.length - 1];
  }

  public static void suggest(Configuration conf, String key, Object value) {
    if (!isChosen(conf, key)) {
      conf.set(key, value.toString(), OUR_DEFAULTS);
    }
  }
}
