package mrtwins.local;

import static mrtwins.run.UserSettings.suggest;

import java.io.File;
import java.io.IOException;
import java.util.List;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.input.Piece;
import mrtwins.input.Split;
import mrtwins.input.SplitPlanner;
import mrtwins.job.JobPlan;
import mrtwins.job.JobSpec;
import mrtwins.job.MapTally;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import mrtwins.output.Workspace;
import mrtwins.run.Cleanup;
import mrtwins.run.Platform;
import mrtwins.run.Storage;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Runs all tasks as threads of this process, and divides its cores and its heap among them. */
public final class LocalPlatform implements Platform {
  private static final long MIB = 1 << 20;

  /** Less heap than this for a task, and it spends its time flushing. */
  private static final long MIN_HEAP_PER_TASK = 100 * MIB;

  /** Less input than this for a reducer, and starting it costs more than it saves. */
  private static final long MIN_BYTES_PER_REDUCER = 8 * MIB;

  private static final long MAX_BYTES_PER_REDUCER = 100 * MIB;
  private static final int MAX_REDUCERS = 64;
  private static final int PIECES_PER_TASK = 32;

  private final Configuration conf;
  private final long heap = Runtime.getRuntime().maxMemory();
  private final int slots =
      (int)
          Math.max(
              1, Math.min(Runtime.getRuntime().availableProcessors(), heap / MIN_HEAP_PER_TASK));

  /** {@code conf} has been through {@link #prepare}, in this process or another. */
  public LocalPlatform(Configuration conf) throws IOException {
    this.conf = conf;
    LocalRunnerRepairs.install(conf);
  }

  /** Before any settings are read, it spares Hadoop reading them a second time. */
  public static void expect() {
    LocalRunnerRepairs.addDefaults();
  }

  /** Adds our suggestions to the settings. */
  public static void prepare(Configuration conf, Workspace workspace) {
    String scratch = workspace.folder().getPath();
    suggest(conf, MRConfig.LOCAL_DIR, scratch + "/tasks");
    suggest(
        conf, "mapreduce.jobtracker.staging.root.dir", Locations.of(new File(scratch, "staging")));
    suggest(conf, "io.file.buffer.size", 128 << 10);
    suggest(conf, MRConfig.MAPRED_IFILE_READAHEAD, false);
    suggest(conf, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 250);
    suggest(conf, MRConfig.RESOURCE_CALCULATOR_PROCESS_TREE, NoProcessTree.class.getName());
    conf.set(LocalRunnerRepairs.SCRATCH, scratch);
  }

  @Override
  public Configuration configuration() {
    return conf;
  }

  @Override
  public long pieceBytes(Inputs inputs) {
    return Math.max(MIB, inputs.bytes() / ((long) slots * PIECES_PER_TASK) + 1);
  }

  @Override
  public List<Split> group(List<Piece> pieces, JobSpec spec, long pieceBytes) {
    return SplitPlanner.deal(pieces, slots);
  }

  /** One for each core. More for large input, so that each can shuffle in memory. */
  @Override
  public int reducers(long inputBytes) {
    long wanted = Math.max(slots, Math.min(MAX_REDUCERS, inputBytes / MAX_BYTES_PER_REDUCER));
    return (int) Math.max(1, Math.min(wanted, inputBytes / MIN_BYTES_PER_REDUCER));
  }

  /** Left alone, each map would take its own 100 MB and each reducer 70% of the whole heap. */
  @Override
  public void tune(JobPlan plan, long inputBytes) {
    long share = heap / 2 / slots;
    // Hadoop sorts pairs a third faster in a buffer that fits the processor's cache.
    long sortBytes = Math.min(share / 4, (plan.spec.isTuned() ? 16 : 8) * MIB);
    // A pair takes several times the bytes of its word, and allocating a large buffer is slow.
    long neededBytes = (plan.spec.isTuned() ? 2 : 16) * inputBytes / plan.maps();
    Configuration job = plan.conf;
    suggest(job, "mapreduce.local.map.tasks.maximum", slots);
    suggest(job, "mapreduce.local.reduce.tasks.maximum", slots);
    suggest(job, MRJobConfig.IO_SORT_MB, Math.max(4, Math.min(sortBytes, neededBytes) / MIB));
    suggest(job, MRJobConfig.IO_SORT_FACTOR, Math.max(10, Math.min(100, share / (2 * MIB))));
    suggest(job, MapTally.BUDGET, Math.min(share * 3 / 4, MapTally.MAX_USEFUL_BUDGET));
    suggest(job, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Math.min(share / 2, 128 * MIB));
    suggest(job, MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 1);
  }

  @Override
  public Submission submit(Twin twin, JobPlan plan, Path output) throws IOException {
    return LocalRunnerRepairs.submitFromScratch(twin, plan, output);
  }

  @Override
  public Storage storage(Workspace workspace, Console console, Cleanup cleanup) {
    return new LocalStorage(workspace);
  }

  /** Its readers stop each other at the first refusal. */
  @Override
  public void checkRunning(Submission job) {}

  @Override
  public boolean prepareRetry(JobPlan plan, IOException failure) {
    return false;
  }

  @Override
  public Throwable failureOf(Submission job) {
    return HadoopLog.failureOf(job.id());
  }

  @Override
  public int pollMillis() {
    return 2;
  }

  @Override
  public String name() {
    return "the local runner";
  }

  @Override
  public String capacity() {
    return Display.amount(slots, "task") + " at once in a heap of " + Display.size((double) heap);
  }

  @Override
  public void halt() {
    QuickLocalFileSystem.refuseNewFolders();
  }
}
