package mrtwins.command;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.input.Inputs;
import mrtwins.job.JobKind;
import mrtwins.job.JobResult;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import mrtwins.job.Totals;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What a run read, found and took. */
final class Summary {
  private final JobSpec spec;
  private final Api api;
  private final Inputs inputs;
  private final JobResult result;
  private final Duration time;
  private final String platform;

  Summary(JobSpec spec, Api api, Inputs inputs, JobResult result, Duration time, String platform) {
    this.spec = spec;
    this.api = api;
    this.inputs = inputs;
    this.result = result;
    this.time = time;
    this.platform = platform;
  }

  void tell(Console console, @Nullable String folder) {
    long invalid = result.get(Totals.INVALID_BYTES);
    if (invalid > 0) {
      console.note("Warning: kept " + Display.amount(invalid, "invalid byte") + ".");
    }
    console.note(
        String.format(
            "%s, %s: %s. %s, %s/s.",
            Display.amount(inputs.files.size(), "file"),
            Display.size((double) inputs.bytes()),
            findings(),
            Display.seconds(time),
            Display.size(inputs.bytes() * 1e9 / time.toNanos())));
    console.note(
        String.format(
            "%s API, combiner %s, %s, %s, on %s.%s",
            api == Api.LEGACY ? "Legacy" : "Modern",
            Names.of(spec.combiner),
            Display.amount(result.maps, "map"),
            Display.amount(result.reducers, "reducer"),
            platform,
            folder == null ? "" : " Result in " + folder));
  }

  private String findings() {
    long all = result.get(spec.kind.all);
    long distinct = result.get(spec.kind.distinct);
    String tail = Display.number(distinct) + " distinct";
    return spec.kind == JobKind.COUNT
        ? Display.amount(all, "word") + ", " + tail
        : Display.amount(all, "line")
            + ", "
            + tail
            + ", "
            + Display.amount(all - distinct, "duplicate")
            + " dropped";
  }

  void printJson(Console console, Path folder) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("output", folder.toString());
    fields.put("files", inputs.files.size());
    fields.put("bytes", inputs.bytes());
    fields.put(Names.of(spec.kind.all), result.get(spec.kind.all));
    fields.put("distinct", result.get(spec.kind.distinct));
    fields.put("invalidBytes", result.get(Totals.INVALID_BYTES));
    fields.put("seconds", time.toMillis() / 1e3);
    fields.put("maps", result.maps);
    fields.put("reducers", result.reducers);
    fields.put("counters", result.counters);
    console.print(
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(fields) + "\n");
  }
}
