package mrtwins.verify;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mrtwins.verify.probe.SeenJob;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What one run of one side did.
 *
 * @param exitCode null if the driver had to be stopped
 * @param lastWords what it threw, or else the last that it printed
 * @param submissions how many jobs it began to submit
 * @param outputs where its outputs now are, by the names that the user knows
 */
record Run(
    Side side,
    @Nullable Integer exitCode,
    String lastWords,
    int submissions,
    List<SeenJob> jobs,
    Map<String, Path> outputs,
    Duration time) {
  boolean claimsSuccess() {
    return exitCode != null && exitCode == 0;
  }

  Optional<String> failure() {
    if (exitCode == null) {
      return Optional.of("It did not end within --timeout.");
    }
    return jobs.stream()
        .filter(job -> !job.succeeded())
        .findFirst()
        .map(job -> "Job " + job.number() + ": " + job.failure())
        .or(
            () ->
                claimsSuccess()
                    ? Optional.empty()
                    : Optional.of(
                        "The driver ended with code "
                            + exitCode
                            + (lastWords.isEmpty() ? "." : ": " + lastWords)));
  }
}
