package mrtwins.compare;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import org.jspecify.annotations.Nullable;

/** One combination of the options that {@code compare} takes lists of. */
public record Setting(JobSpec spec, @Nullable Integer partitions) {
  /** Its values by option name; one that does not apply, or is left to the tool, is absent. */
  public Map<String, String> options() {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("combiner", Names.of(spec.combiner));
    if (partitions != null) {
      options.put("partitions", partitions.toString());
    }
    if (spec.kind == JobKind.COUNT) {
      options.put("tokenizer", Names.of(spec.rules.tokenizer));
    }
    return options;
  }

  public String describe() {
    return options().entrySet().stream()
        .map(option -> "--" + option.getKey() + " " + option.getValue())
        .collect(Collectors.joining(" "));
  }
}
