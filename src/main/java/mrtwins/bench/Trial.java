package mrtwins.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mrtwins.command.Api;
import mrtwins.command.Choices;
import mrtwins.compare.FreshJvm;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.JobSpec;
import mrtwins.output.Parts;
import mrtwins.results.Design;
import mrtwins.results.Sample;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import mrtwins.run.Session;
import mrtwins.text.TokenizerName;
import mrtwins.timing.TaskTimes;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Runs one setting once, in a fresh JVM, and checks its output. */
public final class Trial {
  private final Session session;
  private final Map<String, Workload> workloads;
  private final Specs specs;
  private final Map<List<Object>, Fingerprint> expected = new HashMap<>();

  /** Completes a job's spec with the user's delimiter or pattern. */
  public interface Specs {
    JobSpec of(JobKind kind, CombinerMode combiner, TokenizerName tokenizer, Decoding decoding)
        throws Refusal;
  }

  public Trial(Session session, List<Workload> workloads, Specs specs) {
    this.session = session;
    this.workloads = workloads.stream().collect(Collectors.toMap(Workload::name, one -> one));
    this.specs = specs;
  }

  Sample run(Design design, int index, int round) throws IOException {
    Map<String, String> setting = new HashMap<>(design.settings().get(index));
    Workload workload = requireNonNull(workloads.get(setting.remove(Design.INPUT)));
    JobSpec spec =
        specs.of(
            take(setting, Design.JOB, JobKind.class),
            take(setting, Design.COMBINER, CombinerMode.class),
            setting.containsKey(Design.TOKENIZER)
                ? take(setting, Design.TOKENIZER, TokenizerName.class)
                : TokenizerName.WORDS,
            workload.decoding());
    Api api = take(setting, Design.API, Api.class);
    Integer partitions = Integer.valueOf(requireNonNull(setting.remove(Design.PARTITIONS)));
    Configuration conf = new Configuration(session.conf);
    setting.forEach(conf::set); // What is left are Hadoop's properties.
    JobPlan plan =
        session.plan(spec, workload.inputs(), List.of(), partitions, session.platform, conf);
    Fingerprint right = fingerprint(spec, workload);

    Path folder = session.storage.scratch();
    try {
      return measure(index, round, api, plan, right, folder);
    } catch (Failures.Explained failure) {
      if (Cleanup.wasInterrupted()) {
        throw failure;
      }
      return Sample.failed(index, round, Failures.explain(failure));
    } finally {
      folder.getFileSystem(conf).delete(folder, true);
    }
  }

  private Sample measure(
      int index, int round, Api api, JobPlan plan, Fingerprint right, Path folder)
      throws IOException {
    Path output = new Path(folder, "output");
    Path times = new Path(folder, "times");
    TaskTimes.recordIn(times, plan.conf);
    plan.separateByTabs();
    JobResult result = FreshJvm.run(session, api, plan, output);
    Parts parts = new Parts(output, plan.conf);
    Optional<String> fault = right.faultIn(parts, plan.spec.kind);
    if (fault.isPresent()) {
      return Sample.failed(index, round, fault.get());
    }
    List<TaskTimes> tasks = TaskTimes.readAll(times, plan.conf);
    return new Sample(
        index,
        round,
        result.wallTime.toNanos() / 1e9,
        null,
        tasks.stream().map(task -> since(result.submitted.toEpochMilli(), task)).toList(),
        new TreeMap<>(result.counters),
        parts.files().stream().map(part -> part.length).toList(),
        tasks.stream().mapToLong(task -> task.peakBytes).max().orElse(0));
  }

  private Fingerprint fingerprint(JobSpec spec, Workload workload) throws IOException {
    List<Object> key = List.of(workload.name(), spec.kind, spec.rules.tokenizer);
    Fingerprint known = expected.get(key);
    if (known == null) {
      known = Fingerprint.ofInput(spec, workload.inputs(), session.conf);
      expected.put(key, known);
    }
    return known;
  }

  private static Sample.Task since(long origin, TaskTimes task) {
    return new Sample.Task(
        task.isMap ? "map" : "reduce",
        task.number,
        (task.start - origin) / 1e3,
        (task.shuffleEnd - origin) / 1e3,
        (task.end - origin) / 1e3);
  }

  private static <E extends Enum<E>> E take(
      Map<String, String> setting, String factor, Class<E> type) {
    return Choices.parse(type, requireNonNull(setting.remove(factor)));
  }
}
