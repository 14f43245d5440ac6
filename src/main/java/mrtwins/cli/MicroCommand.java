package mrtwins.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import mrtwins.bench.Machine;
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
          "Texts to take 2 MB of. Default: this project's manual, source code and Chinese sample.")
  private List<String> inputNames =
      Stream.of("notes", "src/main/java", "inputs/chinese")
          .map(name -> Machine.home().resolve(name).toString())
          .toList();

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
      console.note(
          "Running JMH on "
              + Display.amount(inputNames.size(), "text")
              + (quick ? "..." : ", about 70 s for each..."));
      folder.save(
          folder.results().with(MicroRun.run(inputNames, decoding.decoding(), quick, session)));
      folder.report(console, results.json);
    }
    return 0;
  }
}
