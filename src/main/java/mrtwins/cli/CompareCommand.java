package mrtwins.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.command.DecodingOptions;
import mrtwins.command.HadoopOptions;
import mrtwins.command.OutputOptions;
import mrtwins.command.TokenizerOption;
import mrtwins.command.WordOptions;
import mrtwins.compare.Comparison;
import mrtwins.compare.ComparisonJson;
import mrtwins.compare.ComparisonText;
import mrtwins.compare.Setting;
import mrtwins.console.Console;
import mrtwins.input.Inputs;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobPlan;
import mrtwins.job.JobSpec;
import mrtwins.output.OutputFolder;
import mrtwins.report.CompareReport;
import mrtwins.report.DocumentPage;
import mrtwins.report.ReportFile;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import mrtwins.text.TokenizerName;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a job in both APIs. */
@Command(
    name = "compare",
    description =
        "Runs a job in both APIs, each in a fresh JVM, and compares outputs, times and counters. Exits 1 if they differ.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nLists are separated by commas, and every combination runs. With -o, the outputs of one setting are kept as DIR/legacy and DIR/modern.",
      "%nExample:",
      "  mrtwins compare count books/ --combiner none,combiner --partitions 1,3"
    })
final class CompareCommand implements Callable<Integer> {
  @Mixin private JobArguments job = new JobArguments();

  @Option(
      names = "--combiner",
      split = ",",
      paramLabel = "MODE",
      description = "none, combiner (default) or in-mapper.")
  private List<CombinerMode> combiners = List.of(CombinerMode.COMBINER);

  @Option(
      names = "--partitions",
      split = ",",
      paramLabel = "N",
      description = "Use N reducers and Hadoop's HashPartitioner.")
  private List<Integer> partitions = List.of();

  @Option(
      names = "--tokenizer",
      split = ",",
      paramLabel = "NAME",
      description = TokenizerOption.HELP)
  private List<TokenizerName> tokenizers = List.of();

  @Option(names = "--json", description = "Print the comparison as JSON.")
  private boolean json;

  @Option(names = "--report", paramLabel = "FILE", description = "Also write it as an HTML page.")
  private @Nullable String reportName;

  @Mixin private WordOptions words = new WordOptions();
  @Mixin private DecodingOptions decoding = new DecodingOptions();
  @Mixin private OutputOptions output = new OutputOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;
  private final Platform.Factory platforms;

  CompareCommand(Console console, Platform.Factory platforms) {
    this.console = console;
    this.platforms = platforms;
  }

  @Override
  public Integer call() throws IOException {
    List<Setting> settings = settings();
    if (output.folder != null && settings.size() > 1) {
      throw new Refusal("-o keeps the outputs of one setting. Leave it out, or give no lists.");
    }
    ReportFile report = reportName == null ? null : new ReportFile(reportName);
    List<Comparison> comparisons = new ArrayList<>();
    try (Session session = new Session(console, platforms, hadoop.settings())) {
      Inputs inputs = session.find(job.inputNames);
      List<String> stopLines = words.stopLines(session, decoding.decoding());
      Comparison.warmDiskCache(inputs);
      for (Setting setting : settings) {
        JobPlan plan = session.plan(setting.spec(), inputs, stopLines, setting.partitions());
        comparisons.add(
            output.folder == null
                ? compare(session, setting, plan)
                : compareInto(output.folder, session, setting, plan));
      }
    }
    if (report != null) {
      report.write(DocumentPage.of(CompareReport.of(comparisons)));
    }
    console.print(json ? ComparisonJson.of(comparisons) : ComparisonText.of(comparisons));
    return comparisons.stream().allMatch(Comparison::agrees) ? 0 : 1;
  }

  private static Comparison compare(Session session, Setting setting, JobPlan plan)
      throws IOException {
    Path both = session.storage.scratch();
    Comparison comparison =
        Comparison.run(session, setting, plan, new Path(both, "legacy"), new Path(both, "modern"));
    both.getFileSystem(session.conf).delete(both, true);
    return comparison;
  }

  private Comparison compareInto(String folder, Session session, Setting setting, JobPlan plan)
      throws IOException {
    OutputFolder legacy = session.claim(folder + "/legacy", output.overwrite);
    OutputFolder modern = session.claim(folder + "/modern", output.overwrite);
    Comparison comparison =
        Comparison.run(session, setting, plan, legacy.staging(), modern.staging());
    legacy.publish();
    modern.publish();
    return comparison;
  }

  private List<Setting> settings() throws Refusal {
    List<Setting> settings = new ArrayList<>();
    for (TokenizerName tokenizer : words.tokenizers(job.kind, tokenizers)) {
      for (CombinerMode combiner : combiners) {
        JobSpec spec = words.spec(job.kind, combiner, tokenizer, decoding.decoding());
        if (partitions.isEmpty()) {
          settings.add(new Setting(spec, null));
        }
        partitions.forEach(count -> settings.add(new Setting(spec, count)));
      }
    }
    return settings;
  }
}
