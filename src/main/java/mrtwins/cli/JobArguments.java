package mrtwins.cli;

import java.util.ArrayList;
import java.util.List;
import mrtwins.job.JobKind;
import picocli.CommandLine.Parameters;

/** The job and its inputs, for commands that take either job. */
final class JobArguments {
  @Parameters(index = "0", paramLabel = "JOB", description = "count or dedup.")
  JobKind kind = JobKind.COUNT;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Files, folders or quoted patterns; - is standard input.")
  List<String> inputNames = new ArrayList<>();
}
