package mrtwins.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mrtwins.command.Api;
import mrtwins.command.TokenizerArguments;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.Names;
import mrtwins.results.Design;
import mrtwins.run.Session;
import mrtwins.text.TokenizerName;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The factors of a benchmark. The first value of each is its baseline. */
final class MatrixOptions {
  @Option(
      names = "--job",
      split = ",",
      paramLabel = "JOB",
      description = "count (default) or dedup.")
  private List<JobKind> jobs = List.of(JobKind.COUNT);

  @Option(
      names = "--api",
      split = ",",
      paramLabel = "NAME",
      description = "Default: modern,legacy.")
  private List<Api> apis = List.of(Api.MODERN, Api.LEGACY);

  @Option(
      names = "--combiner",
      split = ",",
      paramLabel = "MODE",
      description = "Default: combiner,none,in-mapper.")
  private List<CombinerMode> combiners =
      List.of(CombinerMode.COMBINER, CombinerMode.NONE, CombinerMode.IN_MAPPER);

  @Option(names = "--partitions", split = ",", paramLabel = "N", description = "Default: 1,2,4,16.")
  private List<Integer> partitions = List.of(1, 2, 4, 16);

  @Option(
      names = "--tokenizer",
      split = ",",
      paramLabel = "NAME",
      description = "Default: words,whitespace,unicode.")
  private List<TokenizerName> tokenizers = List.of();

  @Option(names = "--vary", paramLabel = "KEY=A,B", description = "Also vary a Hadoop property.")
  private Map<String, String> properties = new LinkedHashMap<>();

  @Option(names = "--full", description = "Run every combination, not one factor at a time.")
  boolean full;

  @Mixin TokenizerArguments arguments = new TokenizerArguments();

  Map<String, List<String>> factors(List<String> inputs) throws Refusal {
    List<TokenizerName> usual =
        List.of(TokenizerName.WORDS, TokenizerName.WHITESPACE, TokenizerName.UNICODE);
    List<TokenizerName> chosen =
        arguments.choose(tokenizers.isEmpty() && !arguments.isAnySet() ? usual : tokenizers);
    for (TokenizerName tokenizer : chosen) {
      arguments.of(tokenizer);
    }
    for (int count : partitions) {
      Session.checkPartitions(count);
    }
    Map<String, List<String>> factors = new LinkedHashMap<>();
    factors.put(Design.INPUT, inputs);
    factors.put(Design.JOB, names(jobs));
    factors.put(Design.COMBINER, names(combiners));
    factors.put(Design.PARTITIONS, partitions.stream().distinct().map(Object::toString).toList());
    if (jobs.contains(JobKind.COUNT)) {
      factors.put(Design.TOKENIZER, names(chosen));
    }
    factors.put(Design.API, names(apis));
    for (var property : properties.entrySet()) {
      if (!property.getKey().contains(".")) {
        throw new Refusal(
            "--vary takes a Hadoop property, such as --vary mapreduce.task.io.sort.mb=50,200.");
      }
      factors.put(
          property.getKey(), Stream.of(property.getValue().split(",", -1)).distinct().toList());
    }
    return factors;
  }

  private static List<String> names(List<? extends Enum<?>> constants) {
    return constants.stream().distinct().map(Names::of).toList();
  }
}
