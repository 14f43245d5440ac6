package mrtwins.yarn;

import static mrtwins.run.UserSettings.suggest;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.input.Piece;
import mrtwins.input.Refusal;
import mrtwins.input.Split;
import mrtwins.input.SplitPlanner;
import mrtwins.job.JobPlan;
import mrtwins.job.JobSpec;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Installation;
import mrtwins.run.Platform;
import mrtwins.run.Reachability;
import mrtwins.run.Storage;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;

/**
 * Submits to YARN. It suggests a few settings, and overrides none that the site or the user chose.
 */
public final class YarnPlatform implements Platform {
  private static final long MIB = 1 << 20;

  /** The tuned path is through a block before its JVM is warm, so each task gets several. */
  private static final int BLOCKS_PER_TUNED_SPLIT = 4;

  private static final long BYTES_PER_REDUCER = 1024 * MIB;
  private static final int MAX_REDUCERS = 200;
  private static final long WORTH_LOCATING = 16 * MIB;
  private static final String CLOSE_RETRY = "dfs.client.block.write.locateFollowingBlock.";
  private static final Pattern REFUSAL =
      Pattern.compile(Pattern.quote(Refusal.class.getName()) + ": (.*)");

  private final Configuration conf;

  public YarnPlatform(Configuration conf) {
    this.conf = conf;
  }

  /** Adds our suggestions to the settings, and checks that YARN answers. */
  public static void prepare(Configuration conf) throws IOException {
    suggest(conf, "mapreduce.app-submission.cross-platform", true);
    // The application master starts tasks, and sees them end, only at a heartbeat.
    suggest(conf, "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 200);
    suggest(conf, "yarn.client.application-client-protocol.poll-interval-ms", 50);
    // Closing an HDFS file often needs a second try, 400 ms later. The total patience stays.
    if (!UserSettings.isChosen(conf, CLOSE_RETRY + "retries")) {
      suggest(conf, CLOSE_RETRY + "initial.delay.ms", 25);
      suggest(conf, CLOSE_RETRY + "retries", 9);
    }
    File jobJar = Installation.file("mapreduce-twins-job.jar");
    if (jobJar.isFile()) { // Under hadoop jar, the drivers find the jar that they came from.
      suggest(conf, "mapreduce.job.jar", Locations.of(jobJar));
    }
    Reachability.checkResourceManager(conf);
  }

  @Override
  public Configuration configuration() {
    return conf;
  }

  @Override
  public Storage storage(Workspace workspace, Console console, Cleanup cleanup) {
    return new ClusterStorage(conf, workspace, console, cleanup);
  }

  @Override
  public long pieceBytes(Inputs inputs) throws IOException {
    Path first = inputs.files.get(0).path;
    return first.getFileSystem(conf).getDefaultBlockSize(first);
  }

  /** Splits of equal size, each made of pieces that one machine stores, as far as that goes. */
  @Override
  public List<Split> group(List<Piece> pieces, JobSpec spec, long pieceBytes) throws IOException {
    Map<String, List<Piece>> byHost = new TreeMap<>();
    for (Piece piece : pieces) {
      byHost.computeIfAbsent(hostOf(piece), unused -> new ArrayList<>()).add(piece);
    }
    double splitBytes = (double) pieceBytes * (spec.isTuned() ? BLOCKS_PER_TUNED_SPLIT : 1);
    List<Split> splits = new ArrayList<>();
    byHost.forEach(
        (host, stored) -> {
          long wanted = Math.max(1, Math.round(new Split(stored).length() / splitBytes));
          for (Split split : SplitPlanner.deal(stored, wanted)) {
            splits.add(host.isEmpty() ? split : new Split(split.pieces(), host));
          }
        });
    return splits;
  }

  /** The first by name, since HDFS shuffles replicas and a plan must be the same each time. */
  private String hostOf(Piece piece) throws IOException {
    if (piece.file.length < WORTH_LOCATING) {
      return "";
    }
    Path path = piece.file.path;
    BlockLocation[] blocks = path.getFileSystem(conf).getFileBlockLocations(path, piece.start, 1);
    String[] hosts = blocks.length == 0 ? new String[0] : blocks[0].getHosts();
    return Arrays.stream(hosts).min(Comparator.naturalOrder()).orElse("");
  }

  @Override
  public int reducers(long inputBytes) {
    if (UserSettings.isChosen(conf, "mapreduce.job.reduces")) {
      return Math.max(1, conf.getInt("mapreduce.job.reduces", 1));
    }
    return (int) Math.min(MAX_REDUCERS, inputBytes / BYTES_PER_REDUCER + 1);
  }

  @Override
  public void tune(JobPlan plan, long inputBytes) {
    UberMode.suggestIfSmall(plan.conf, inputBytes);
  }

  @Override
  public Submission submit(Twin twin, JobPlan plan, Path output) throws IOException {
    UberMode.suggestCommitter(plan.conf, output);
    return twin.submit(plan, output);
  }

  /** YARN would try a refused input three more times. */
  @Override
  public void checkRunning(Submission job) throws IOException {
    for (String diagnostics : job.taskFailures()) {
      Matcher refusal = REFUSAL.matcher(diagnostics);
      if (refusal.find()) {
        throw new Refusal(refusal.group(1).trim());
      }
    }
  }

  @Override
  public boolean prepareRetry(JobPlan plan, IOException failure) {
    return UberMode.leaveAfterCrash(plan.conf, failure);
  }

  @Override
  public Throwable failureOf(Submission job) throws IOException {
    checkRunning(job);
    List<String> failures = job.taskFailures();
    String diagnostics = failures.isEmpty() ? job.failureInfo() : failures.get(failures.size() - 1);
    return new IOException(
        diagnostics.trim().isEmpty() ? job.id() + " was killed." : diagnostics.trim());
  }

  @Override
  public int pollMillis() {
    return 100;
  }

  @Override
  public String name() {
    return "YARN";
  }

  @Override
  public String capacity() throws IOException {
    return Display.amount(Reachability.checkResourceManager(conf), "NodeManager");
  }

  @Override
  public void halt() {}
}
