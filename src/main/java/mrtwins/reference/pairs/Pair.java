package mrtwins.reference.pairs;

import java.util.List;

/** A job that exists in both APIs, under one class name. */
public enum Pair {
  SECONDARY_SORT(
      "SecondarySort",
      "Secondary sort",
      "A composite key and a grouping comparator hand the reducer each label's dates in order.",
      "dates",
      "key-advances group-object-only group-no-instances"),
  REDUCE_SIDE_JOIN(
      "ReduceSideJoin",
      "Reduce-side join",
      "MultipleInputs gives each of two files its own mapper, and the reducer joins them.",
      "dates",
      "values-single-pass delegate-mapper-lazy"),
  NAMED_OUTPUTS(
      "NamedOutputs",
      "MultipleOutputs",
      "The reducer sends repeated words to a named output, and the rest to the usual parts.",
      "hello",
      "named-output-keys named-output-eager close-vs-cleanup"),
  CACHED_LOOKUP(
      "CachedLookup",
      "Distributed cache",
      "Each mapper loads a cached file, and drops the lines that it holds.",
      "dates",
      "cache-after-copy cache-local-vs-uri configure-vs-setup"),
  WHOLE_FILES(
      "WholeFiles",
      "Custom InputFormat and RecordReader",
      "An input format that never splits reads each file as one record.",
      "hello",
      "splitable-not-overridden reader-initialize record-ownership split-cast"),
  CSV_OUTPUT(
      "CsvOutput",
      "Custom OutputFormat",
      "An output format names its own files and writes word counts as CSV.",
      "hello",
      "writer-name work-output-dir part-names"),
  TOTAL_ORDER(
      "TotalOrder",
      "Configured partitioner and total order",
      "A partitioner reads cut points from the configuration, so that the parts follow each other in order.",
      "hello",
      "partitioner-configure conf-copied"),
  COUNTED_LINES(
      "CountedLines",
      "Counters and progress",
      "Tasks count duplicate lines and report their status, and the driver reads the count.",
      "dates",
      "counter-keeps-alive counter-value failure-returns-false"),
  MAP_ONLY_GREP(
      "MapOnlyGrep",
      "Map-only job",
      "With no reducer, mappers write matching lines beside the name of their file.",
      "dates",
      "map-input-file part-names map-count-hint"),
  MAP_LOOP(
      "MapLoop",
      "MapRunnable",
      "The job drives the map loop itself, and stops after the first lines of each split.",
      "dates",
      "map-runner-ignored map-count-hint"),
  CHAINED_MAPPERS(
      "ChainedMappers",
      "ChainMapper",
      "Two mappers before the reducer and one after it run as a single job.",
      "hello",
      "chain-by-reference chain-threads chain-declared-types"),
  DEPENDENT_JOBS(
      "DependentJobs",
      "JobControl",
      "JobControl starts a second job when the first has written its input.",
      "hello",
      "controlled-job-conf control-states identity-flips-api");

  private final String className;
  private final String title;
  private final String summary;
  private final String input;
  private final String differences;

  Pair(String className, String title, String summary, String input, String differences) {
    this.className = className;
    this.title = title;
    this.summary = summary;
    this.input = input;
    this.differences = differences;
  }

  /** The simple name that both sides have. */
  public String className() {
    return className;
  }

  public String legacyClass() {
    return Pair.class.getPackageName() + ".legacy." + className;
  }

  public String modernClass() {
    return Pair.class.getPackageName() + ".modern." + className;
  }

  public String title() {
    return title;
  }

  public String summary() {
    return summary;
  }

  /** The ids of the differences that this port has to mind. */
  public List<String> differences() {
    return List.of(differences.split(" "));
  }

  /** The folder under {@code inputs/} that the job reads. */
  public String input() {
    return input;
  }

  /** The arguments of either side, given where {@code inputs/} is and a path to write to. */
  public List<String> arguments(String inputs, String output) {
    return List.of(inputs + "/" + input, output);
  }
}
