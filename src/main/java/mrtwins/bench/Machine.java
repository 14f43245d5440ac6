package mrtwins.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.results.Environment;
import mrtwins.run.Installation;
import mrtwins.run.Session;
import mrtwins.run.UserSettings;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.util.VersionInfo;

/** Describes this machine and this build. */
public final class Machine {
  private static final String UNKNOWN = "unknown";

  private Machine() {}

  public static Environment describe() throws IOException {
    return new Environment(
        LocalDate.now(ZoneOffset.UTC).toString(),
        processor(),
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        System.getProperty("java.version"),
        VersionInfo.getVersion(),
        Objects.toString(Machine.class.getPackage().getImplementationVersion(), UNKNOWN),
        commit());
  }

  /**
   * Enough to tell one heap or cluster from another. A temporary cluster's paths and ports vary.
   */
  public static String settingsOf(Session session) throws IOException {
    String chosen =
        new TreeMap<>(session.conf.getValByRegex(".*"))
            .entrySet().stream()
                .filter(one -> UserSettings.isChosen(session.conf, one.getKey()))
                .filter(
                    one ->
                        !one.getValue().contains(session.workspace.folder().getName())
                            && !one.getValue().startsWith("localhost:"))
                .filter(one -> !one.getValue().startsWith("hdfs://localhost:"))
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
    return session.platform.capacity()
        + ", settings version "
        + DigestUtils.sha256Hex(chosen).substring(0, 8);
  }

  private static String processor() throws IOException {
    Path info = Path.of("/proc/cpuinfo");
    Matcher name =
        Pattern.compile("model name\\s*: (.*)")
            .matcher(Files.exists(info) ? Files.readString(info) : "");
    return name.find()
        ? name.group(1)
        : System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "processor " + UNKNOWN);
  }

  private static String commit() {
    if (!Files.exists(Installation.home().resolve(".git"))) {
      return UNKNOWN;
    }
    String changes = git("status", "--porcelain", "--", "src/main", "pom.xml");
    return git("rev-parse", "--short", "HEAD")
        + (changes.isEmpty() || changes.equals(UNKNOWN) ? "" : " with changes");
  }

  private static String git(String... args) {
    try {
      Process git =
          new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(args)).toList())
              .directory(Installation.home().toFile())
              .start();
      String answer = new String(git.getInputStream().readAllBytes(), UTF_8).trim();
      return git.onExit().join().exitValue() == 0 ? answer : UNKNOWN;
    } catch (IOException noGit) {
      return UNKNOWN;
    }
  }
}
