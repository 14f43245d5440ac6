package mrtwins.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.command.Choices;
import mrtwins.command.DecodingOptions;
import mrtwins.command.HadoopOptions;
import mrtwins.command.OutputOptions;
import mrtwins.command.TokenizerOption;
import mrtwins.command.VariantOptions;
import mrtwins.command.WordOptions;
import mrtwins.console.Console;
import mrtwins.input.Inputs;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobPlan;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import mrtwins.observe.Step;
import mrtwins.output.OutputFolder;
import mrtwins.report.ReportFile;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import mrtwins.trace.Trace;
import mrtwins.trace.TracePage;
import mrtwins.trace.TraceText;
import mrtwins.trace.Tracer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows a job's records at each step. */
@Command(
    name = "trace",
    description =
        "Runs a job, and shows its records at each step: input, map, partition, sort, combine, group, reduce, output.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  mrtwins trace count inputs/hello --partitions 3 --report trace.html",
      "  mrtwins trace count inputs/hello --until sort -o pairs"
    })
final class TraceCommand implements Callable<Integer> {
  @Mixin private JobArguments job = new JobArguments();

  @Option(
      names = "--until",
      paramLabel = "STEP",
      converter = StepName.class,
      description = "Stop after STEP. With -o, the folder gets the records as they are then.")
  private Step until = Step.OUTPUT;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also draw the trace as an HTML page.")
  private @Nullable String reportName;

  @Option(names = "--combiner", paramLabel = "MODE", description = "combiner (default) or none.")
  private CombinerMode combiner = CombinerMode.COMBINER;

  @Option(names = "--json", description = "Print the trace as JSON.")
  private boolean json;

  @Mixin private VariantOptions variant = new VariantOptions();
  @Mixin private OutputOptions output = new OutputOptions();
  @Mixin private TokenizerOption tokenizer = new TokenizerOption();
  @Mixin private WordOptions words = new WordOptions();
  @Mixin private DecodingOptions decoding = new DecodingOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;
  private final Platform.Factory platforms;

  TraceCommand(Console console, Platform.Factory platforms) {
    this.console = console;
    this.platforms = platforms;
  }

  @Override
  public Integer call() throws IOException {
    if (combiner == CombinerMode.IN_MAPPER) {
      throw new Refusal(
          "in-mapper moves blocks and packed runs, not lines and pairs. Trace --combiner none or combiner.");
    }
    JobSpec spec = spec(combiner);
    ReportFile report = reportName == null ? null : new ReportFile(reportName);
    try (Session session = new Session(console, platforms, hadoop.settings())) {
      Inputs inputs = session.find(job.inputNames);
      List<String> stopLines = words.stopLines(session, spec.decoding);
      OutputFolder folder =
          output.folder == null ? null : session.claim(output.folder, output.overwrite);
      JobPlan plan =
          session.plan(spec, inputs, stopLines, variant.partitions, Tracer.LAYOUT, session.conf);
      Trace trace =
          Tracer.run(session, variant.api, plan, stopLines, session.storage.scratch()).upTo(until);
      if (folder != null) {
        JobSpec cutShort = until.isBefore(Step.COMBINE) ? spec(CombinerMode.NONE) : spec;
        JobPlan stored =
            session.plan(
                cutShort, inputs, stopLines, variant.partitions, Tracer.LAYOUT, session.conf);
        Tracer.runUntil(until, session, variant.api, stored, folder.staging());
        folder.publish();
        console.note("The records after " + Names.of(until) + " are in " + output.folder);
      }
      if (report != null) {
        report.write(TracePage.of(trace));
        console.note("The picture is in " + reportName);
      }
      console.print(
          json
              ? new ObjectMapper().valueToTree(trace).toPrettyString() + "\n"
              : TraceText.of(trace));
    }
    return 0;
  }

  private JobSpec spec(CombinerMode mode) throws Refusal {
    return words.spec(job.kind, mode, tokenizer.choose(job.kind, words), decoding.decoding());
  }

  static final class StepName implements CommandLine.ITypeConverter<Step> {
    @Override
    public Step convert(String text) {
      return Choices.parse(Step.class, text);
    }
  }
}
