package mrtwins.run;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.input.InputFile;
import mrtwins.input.InputFinder;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.input.SmallFile;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.JobSpec;
import mrtwins.job.Layout;
import mrtwins.job.Planner;
import mrtwins.job.Twin;
import mrtwins.output.OutputFolder;
import mrtwins.output.Workspace;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What one command holds while it runs: its scratch folder, its platform and its outputs. */
public final class Session implements Closeable {
  private static final String REDUCERS = "mapreduce.job.reduces";
  private static final int MAX_PARTITIONS = 10_000;

  public final Console console;
  public final UserSettings settings;
  public final Workspace workspace;
  public final Platform platform;
  public final Storage storage;
  public final Configuration conf;
  public final Cleanup cleanup = new Cleanup(this::halt);
  private final Map<Path, String> placesRead = new LinkedHashMap<>();

  public Session(Console console, Platform.Factory platforms, UserSettings settings)
      throws IOException {
    this.console = console;
    this.settings = settings;
    try {
      workspace = cleanup.add(Workspace.create());
      platform = platforms.open(workspace, settings, cleanup);
      storage = platform.storage(workspace, console, cleanup);
      conf = platform.configuration();
    } catch (IOException | RuntimeException e) {
      cleanup.close();
      throw e;
    }
  }

  public Inputs find(List<String> names) throws IOException {
    return storage.reachable(locate(names));
  }

  /** Where they are, which tasks may not be able to reach. */
  public Inputs locate(List<String> names) throws IOException {
    Reachability.checkNamedFileSystems(names, conf);
    Inputs inputs = new InputFinder(conf, workspace.folder(), console.in).find(names);
    placesRead.putAll(inputs.places);
    inputs.notes.forEach(console::note);
    return inputs;
  }

  /** The lines of a list on this machine or, if its name has a scheme, there. */
  public List<String> readList(@Nullable String name, Decoding decoding) throws IOException {
    List<String> lines = new ArrayList<>();
    if (name != null) {
      String located =
          new File(name).exists() && !Locations.isDefaultLocal(conf) ? "file:" + name : name;
      for (InputFile file : locate(Collections.singletonList(located)).files) {
        lines.addAll(SmallFile.lines(file, decoding, conf));
      }
    }
    return lines;
  }

  /** Call it once all inputs are found, so that it can keep clear of them. */
  public OutputFolder claim(String name, boolean overwrite) throws IOException {
    Reachability.checkNamedFileSystems(Collections.singletonList(name), conf);
    OutputFolder folder = cleanup.add(new OutputFolder(name, overwrite, conf));
    folder.claim(placesRead, workspace);
    return folder;
  }

  public JobPlan plan(
      JobSpec spec, Inputs inputs, List<String> stopLines, @Nullable Integer partitions)
      throws IOException {
    return plan(spec, inputs, stopLines, partitions, platform, conf);
  }

  public JobPlan plan(
      JobSpec spec,
      Inputs inputs,
      List<String> stopLines,
      @Nullable Integer partitions,
      Layout layout,
      Configuration base)
      throws IOException {
    JobPlan plan =
        new Planner(base, layout, workspace).plan(spec, inputs, stopLines, reducers(partitions));
    platform.tune(plan, inputs.bytes());
    return plan;
  }

  private OptionalInt reducers(@Nullable Integer partitions) throws Refusal {
    if (partitions == null && !UserSettings.isOnCommandLine(conf, REDUCERS)) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        checkPartitions(partitions == null ? conf.getInt(REDUCERS, 1) : partitions));
  }

  public static int checkPartitions(int count) throws Refusal {
    if (count < 1 || count > MAX_PARTITIONS) {
      throw new Refusal("--partitions must be from 1 to 10,000, not " + count + ".");
    }
    return count;
  }

  public JobResult run(Twin twin, JobPlan plan, Path output) throws IOException {
    return storage.writing(
        output, path -> new JobWatcher(platform, console, cleanup).run(twin, plan, path));
  }

  private void halt() {
    if (platform != null) { // A signal may come while the platform is still opening.
      platform.halt();
    }
  }

  @Override
  public void close() throws IOException {
    cleanup.close();
  }
}
