package mrtwins.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import mrtwins.bench.Machine;
import mrtwins.bench.Peer;
import mrtwins.bench.PeerRace;
import mrtwins.bench.ResultsFolder;
import mrtwins.command.Choices;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.results.Race;
import mrtwins.run.Session;
import mrtwins.yarn.YarnPlatform;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The race against other tools. */
@Command(
    name = "peers",
    description =
        "Races both APIs against other tools, whole process against whole process, and checks every output. It fetches the peers with Maven.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {"%nExample:", "  mrtwins bench peers big.txt --peers duckdb,sort -o report"})
final class PeersCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description =
          "Plain UTF-8 with LF line ends. Default: 2 GB of corpora, built from Debian's packages.")
  private List<String> inputNames = new ArrayList<>();

  @Mixin private ResultsOptions results = new ResultsOptions();

  @Option(
      names = "--peers",
      split = ",",
      paramLabel = "NAME",
      converter = PeerName.class,
      description =
          "Of wordcount, duckdb, spark and sort. Default: all. On a cluster, only wordcount runs.")
  private List<Peer> peers = List.of(Peer.values());

  @Option(names = "--job", split = ",", paramLabel = "JOB", description = "Default: count,dedup.")
  private List<JobKind> jobs = List.of(JobKind.values());

  @Option(
      names = "--combiner",
      split = ",",
      paramLabel = "MODE",
      description = "Ours to race. Default: in-mapper.")
  private List<CombinerMode> modes = List.of(CombinerMode.IN_MAPPER);

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Of each tool, until it has taken 25 s. Default: 3.")
  private int runs = 3;

  @Mixin private SiteOptions site = new SiteOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;

  PeersCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (runs < 1) {
      throw new Refusal("--runs must be 1 or more.");
    }
    try (Session session = new Session(console, site, hadoop.settings())) {
      ResultsFolder folder = results.open(session);
      String platform = session.platform.name();
      results.checkReplaceable(
          folder.results().races().stream().anyMatch(race -> race.platform().equals(platform)),
          "a race");
      File cluster = session.platform instanceof YarnPlatform ? site.confDir() : null;
      List<Race.Entry> entries =
          new PeerRace(session, Set.copyOf(peers), modes, cluster, runs).run(inputNames, jobs);
      if (entries.isEmpty()) {
        throw new Refusal(
            "None of those peers does that job here. wordcount only counts, and sort only de-duplicates.");
      }
      folder.save(folder.results().with(new Race(platform, Machine.describe(), entries)));
      folder.report(console, results.json);
      return entries.stream().allMatch(entry -> entry.failure() == null) ? 0 : 1;
    }
  }

  static final class PeerName implements CommandLine.ITypeConverter<Peer> {
    @Override
    public Peer convert(String text) {
      return Choices.parse(Peer.class, text);
    }
  }
}
