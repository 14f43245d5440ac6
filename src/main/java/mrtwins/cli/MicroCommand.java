package mrtwins.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.bench.MicroRun;
import mrtwins.bench.ResultsFolder;
import mrtwins.command.DecodingOptions;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.launch.Platforms;
import mrtwins.run.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The JMH benchmarks. */
@Command(
    name = "micro",
    description =
        "Runs the JMH benchmarks: tokenizers, the count table, combiner modes, partitioners, and the cost of a record in each API.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {"%nExample:", "  mrtwins bench micro novel.txt src/ -o report"})
final class MicroCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      description =
          "Texts to take 2 MB of. Default: the prose, source code and Chinese that bench peers has fetched, or else the small texts of this project.")
  private List<String> inputNames = new ArrayList<>();

  @Mixin private ResultsOptions results = new ResultsOptions();

  @Option(names = "--quick", description = "Run each once, only to see that it works.")
  private boolean quick;

  @Mixin private DecodingOptions decoding = new DecodingOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;

  MicroCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Session session = new Session(console, Platforms::fromClassPath, hadoop.settings())) {
      ResultsFolder folder = results.open(session);
      results.checkReplaceable(folder.results().micro() != null, "JMH results");
      List<String> texts = inputNames.isEmpty() ? MicroRun.standardTexts(session) : inputNames;
      console.note(
          "Running JMH on "
              + Display.amount(texts.size(), "text")
              + (quick ? "..." : ", about 70 s for each..."));
      folder.save(folder.results().with(MicroRun.run(texts, decoding.decoding(), quick, session)));
      folder.report(console, results.json);
    }
    return 0;
  }
}
