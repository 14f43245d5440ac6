package mrtwins.trace;

import java.io.IOException;
import java.util.List;
import mrtwins.command.Api;
import mrtwins.console.Display;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.Layout;
import mrtwins.job.Names;
import mrtwins.job.Twin;
import mrtwins.observe.Step;
import mrtwins.observe.Watch;
import mrtwins.output.Parts;
import mrtwins.run.Session;
import org.apache.hadoop.fs.Path;

/** Runs a job under observation. */
public final class Tracer {
  public static final Layout LAYOUT = new TraceLayout();

  private Tracer() {}

  public static Trace run(
      Session session, Api api, JobPlan plan, List<String> stopLines, Path output)
      throws IOException {
    Sample sample = Sample.of(plan, stopLines);
    Watch watch = new Watch(session.storage.scratch(), sample.lines(), sample.keys());
    watch.store(plan.conf);
    plan.writePlainText();
    plan.conf.setBoolean("mapreduce.map.speculative", false);
    plan.conf.setBoolean("mapreduce.reduce.speculative", false);
    Twin twin =
        api == Api.LEGACY
            ? mrtwins.legacy.TraceDriver::observed
            : mrtwins.modern.TraceDriver::observed;
    JobResult result = session.run(twin, plan, output);

    String title =
        "%s in the %s API, %s a combiner: %s, %s"
            .formatted(
                Names.of(plan.spec.kind),
                Names.of(api),
                plan.spec.combiner == CombinerMode.COMBINER ? "with" : "without",
                Display.amount(result.maps, "map task"),
                Display.amount(result.reducers, "reducer"));
    Stages stages = new Stages(plan, Observations.read(watch.folder, plan.conf), sample.complete());
    return new Trace(
        title,
        sample.complete() ? "" : sampleNote(plan.spec.kind, sample, result),
        stages.all(new Parts(output, plan.conf), watch));
  }

  /** Runs the job cut short after a step. */
  public static void runUntil(Step step, Session session, Api api, JobPlan plan, Path output)
      throws IOException {
    Twin twin =
        api == Api.LEGACY
            ? (planned, folder) -> mrtwins.legacy.TraceDriver.until(step, planned, folder)
            : (planned, folder) -> mrtwins.modern.TraceDriver.until(step, planned, folder);
    session.run(twin, plan, output);
  }

  private static String sampleNote(JobKind kind, Sample sample, JobResult result) {
    return ("This is a sample: the first %d lines of each split, and %d of the %s distinct %s. Sort and combine"
            + " show each key's first spill; from group on, the figures cover the whole input.")
        .formatted(
            sample.lines(),
            sample.keys().size(),
            Display.number(result.get(kind.distinct)),
            Names.of(kind.all));
  }
}
