package mrtwins.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import mrtwins.bench.Machine;
import mrtwins.bench.ResultsFolder;
import mrtwins.bench.Rounds;
import mrtwins.bench.Trial;
import mrtwins.bench.Workload;
import mrtwins.command.DecodingOptions;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.results.Design;
import mrtwins.results.Environment;
import mrtwins.results.Experiment;
import mrtwins.results.Results;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import mrtwins.yarn.UberMode;
import mrtwins.yarn.YarnPlatform;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times a matrix of settings. */
@Command(
    name = "bench",
    description =
        "Times settings of a job against each other, checks every output, and writes a report. An interrupted run resumes. Exits 1 if a run failed or was wrong.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nLists are separated by commas; the first value is the baseline.",
      "%nExamples:",
      "  mrtwins bench --quick -o report",
      "  mrtwins bench logs/ --sample 50MB --vary mapreduce.task.io.sort.mb=100,20 -o report"
    })
final class BenchCommand implements Callable<Integer> {
  private static final int MAX_SETTINGS = 1000;

  @Parameters(
      paramLabel = "INPUT",
      description = "Each file, folder or pattern is measured on its own. Default: generated text.")
  private List<String> inputNames = new ArrayList<>();

  @Mixin private ResultsOptions results = new ResultsOptions();

  @Option(names = "--quick", description = "Less text and fewer runs: about two minutes.")
  private boolean quick;

  @Option(
      names = "--suite",
      paramLabel = "FILE",
      preprocessor = SuiteFile.class,
      description = "Take options from a file, or from benchmarks/FILE.suite.")
  @Nullable String suite;

  @Mixin private MatrixOptions matrix = new MatrixOptions();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Timed runs of each setting. Default: 10.")
  private @Nullable Integer runs;

  @Option(
      names = "--noise",
      paramLabel = "PERCENT",
      description = "Smaller differences do not count. Default: 3.")
  private double noisePercent = 3;

  @Option(
      names = "--sample",
      paramLabel = "SIZE",
      converter = SizeConverter.class,
      description = "Cut each input down to about this, with lines from all over it.")
  private @Nullable Long sampleBytes;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      converter = SizeConverter.class,
      description = "Of generated text. Default: 20MB.")
  private @Nullable Long size;

  @Mixin private RecipeOptions recipe = new RecipeOptions();
  @Mixin private DecodingOptions decoding = new DecodingOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;
  private final Platform.Factory platforms;

  BenchCommand(Console console, Platform.Factory platforms) {
    this.console = console;
    this.platforms = platforms;
  }

  @Override
  public Integer call() throws IOException {
    results.name();
    if ((runs != null && runs < 1) || !(noisePercent >= 0)) {
      throw new Refusal("--runs must be 1 or more, and --noise 0 or more.");
    }
    try (Session session = new Session(console, platforms, hadoop.settings())) {
      UberMode.avoid(session.conf);
      ResultsFolder folder = results.open(session);
      List<Workload> workloads = workloads(session);
      Experiment begun =
          resumeOrBegin(folder.results(), session.platform.name(), design(workloads, session));
      Rounds rounds = new Rounds(new Trial(session, workloads, this::spec), folder, console);
      rounds.announce(
          begun,
          workloads.stream().mapToLong(one -> one.inputs().bytes()).average().orElse(0),
          session.platform instanceof YarnPlatform);
      Experiment experiment = rounds.run(begun);
      folder.report(console, results.json);
      return experiment.failures().isEmpty() ? 0 : 1;
    }
  }

  private JobSpec spec(JobKind kind, CombinerMode combiner, TokenizerName tokenizer, Decoding read)
      throws Refusal {
    return new JobSpec(
        kind,
        combiner,
        new TextRules(tokenizer, matrix.arguments.of(tokenizer), false, false),
        read,
        1);
  }

  private List<Workload> workloads(Session session) throws IOException {
    long usualBytes = quick ? 8_000_000 : 20_000_000;
    if (inputNames.isEmpty()) {
      return List.of(
          Workload.generated(recipe.recipe(), size == null ? usualBytes : size, session));
    }
    List<Workload> workloads = new ArrayList<>();
    for (String name : new LinkedHashSet<>(inputNames)) {
      workloads.add(
          Workload.of(
              name,
              decoding.decoding(),
              sampleBytes != null ? sampleBytes : quick ? usualBytes : Long.MAX_VALUE,
              session));
    }
    return workloads;
  }

  private Design design(List<Workload> workloads, Session session) throws IOException {
    Map<String, List<String>> factors =
        matrix.factors(workloads.stream().map(Workload::name).toList());
    if (matrix.full
        && factors.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b)
            > MAX_SETTINGS) {
      throw new Refusal("--full would give over 1,000 settings. List fewer values.");
    }
    Map<String, String> fixed = new TreeMap<>();
    workloads.forEach(
        one ->
            fixed.put(
                "Input " + one.name(),
                one.identity()
                    + (one.decoding().charset.equals(UTF_8) ? "" : ", " + one.decoding().charset)));
    fixed.put("Platform", Machine.settingsOf(session));
    fixed.put("Hadoop options", session.settings.describe());
    fixed.put("Tokenizer argument", matrix.arguments.describe());
    fixed.values().removeIf(String::isEmpty);
    return Design.of(
        factors, matrix.full, runs != null ? runs : quick ? 7 : 10, noisePercent / 100, fixed);
  }

  private Experiment resumeOrBegin(Results stored, String platform, Design design)
      throws IOException {
    Environment here = Machine.describe();
    Optional<Experiment> earlier = stored.experimentOn(platform);
    if (!results.mayReplace()
        && earlier.isPresent()
        && earlier.get().design().equals(design)
        && earlier.get().environment().isLike(here)) {
      return earlier.get();
    }
    results.checkReplaceable(
        earlier.isPresent(), "a benchmark with other options, inputs or software");
    return new Experiment(platform, here, design, List.of());
  }
}
