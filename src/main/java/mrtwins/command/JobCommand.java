package mrtwins.command;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.input.Inputs;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.JobSpec;
import mrtwins.job.Totals;
import mrtwins.output.OutputFolder;
import mrtwins.output.Parts;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import mrtwins.shuffle.Partitions;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code count} and {@code dedup} share: one job, from its inputs to its result. */
abstract class JobCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Files, folders or quoted patterns; - is standard input.")
  private List<String> inputNames = new ArrayList<>();

  @Mixin private OutputOptions output = new OutputOptions();
  @Mixin private VariantOptions variant = new VariantOptions();

  @Option(
      names = "--combiner",
      paramLabel = "MODE",
      description = "none, combiner or in-mapper (default, and the fastest).")
  private CombinerMode combiner = CombinerMode.IN_MAPPER;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "Print as tsv (default), csv or json.")
  private @Nullable Format format;

  @Option(names = "--json", description = "Print the result as JSON or, with -o, the summary.")
  private boolean json;

  @Mixin private DecodingOptions decoding = new DecodingOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;
  private final Platform.Factory platforms;

  JobCommand(Console console, Platform.Factory platforms) {
    this.console = console;
    this.platforms = platforms;
  }

  abstract JobSpec spec(CombinerMode combiner, Decoding decoding) throws Refusal;

  abstract List<String> stopLines(Session session, Decoding decoding) throws IOException;

  /** How many of the most frequent words to keep, if not all. */
  abstract OptionalInt top() throws Refusal;

  @Override
  public final Integer call() throws IOException {
    long start = System.nanoTime();
    JobSpec spec = spec(combiner, decoding.decoding());
    OptionalInt top = top();
    if (output.folder != null && format != null && format != Format.TSV) {
      throw new Refusal("--format is for the printed result. Leave out -o, and add > FILE.");
    }
    try (Session session = new Session(console, platforms, hadoop.settings())) {
      Inputs inputs = session.find(inputNames);
      List<String> stopLines = stopLines(session, spec.decoding);
      OutputFolder folder =
          output.folder == null ? null : session.claim(output.folder, output.overwrite);
      JobPlan plan = session.plan(spec, inputs, stopLines, variant.partitions);
      if (folder == null || top.isPresent()) {
        plan.writePlainText();
      }
      Path written = folder == null ? session.storage.scratch() : folder.staging();
      JobResult result = session.run(variant.api.twin(), plan, written);

      Parts parts = new Parts(written, session.conf);
      if (folder == null) {
        print(parts, plan, top, result);
      } else {
        if (top.isPresent()) {
          parts.keepOnly(
              parts.top(top.getAsInt()),
              plan.partitions.areRanges() ? Partitions.hashed(1) : plan.partitions);
        }
        folder.publish();
      }
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      Summary summary =
          new Summary(
              spec,
              variant.api,
              inputs,
              result,
              time,
              session.platform.name() + " with " + FileSystem.getDefaultUri(session.conf));
      summary.tell(console, output.folder);
      if (json && folder != null) {
        summary.printJson(console, folder.target());
      }
    }
    return 0;
  }

  private void print(Parts parts, JobPlan plan, OptionalInt top, JobResult result)
      throws IOException {
    ResultPrinter printer = new ResultPrinter(console, json ? Format.JSON : format, plan.spec.kind);
    if (top.isPresent()) {
      printer.printRanking(parts.top(top.getAsInt()), result.get(Totals.WORDS));
    } else {
      printer.printAll(parts, plan.partitions.keepOrder());
    }
    console.out.flush();
  }
}
