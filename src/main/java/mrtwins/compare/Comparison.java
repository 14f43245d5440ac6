package mrtwins.compare;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import mrtwins.command.Api;
import mrtwins.input.InputFile;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.output.Parts;
import mrtwins.run.Session;
import org.apache.hadoop.fs.Path;

/** Both APIs' runs of one setting. */
public record Comparison(Setting setting, JobResult legacy, JobResult modern, OutputDiff output) {
  public static Comparison run(
      Session session, Setting setting, JobPlan plan, Path legacyOutput, Path modernOutput)
      throws IOException {
    JobResult legacy =
        session.storage.writing(
            legacyOutput, path -> FreshJvm.run(session, Api.LEGACY, plan, path));
    JobResult modern =
        session.storage.writing(
            modernOutput, path -> FreshJvm.run(session, Api.MODERN, plan, path));
    OutputDiff diff =
        OutputDiff.of(new Parts(legacyOutput, session.conf), new Parts(modernOutput, session.conf));
    return new Comparison(setting, legacy, modern, diff);
  }

  /** Reads the inputs once, or the first side would fill the disk cache for the second. */
  public static void warmDiskCache(Inputs inputs) {
    for (InputFile file : inputs.files) {
      if (Locations.isLocal(file.path)) {
        try (InputStream in = Files.newInputStream(Locations.toFile(file.path).toPath())) {
          in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException ignored) {
          // The job names the file and the cause.
        }
      }
    }
  }

  List<String> counterNames() {
    return CounterRule.worthShowing(legacy.counters, modern.counters);
  }

  public boolean differsIn(String counter) {
    return legacy.get(counter) != modern.get(counter);
  }

  /** The counters that must match and do not. */
  public List<String> faultyCounters() {
    return counterNames().stream()
        .filter(key -> differsIn(key) && CounterRule.of(key) == CounterRule.MUST_MATCH)
        .toList();
  }

  public boolean agrees() {
    return output.identical() && faultyCounters().isEmpty();
  }
}
