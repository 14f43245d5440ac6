package mrtwins.verify;

import static mrtwins.verify.Finding.Area.OUTPUT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import mrtwins.console.Display;
import mrtwins.verify.Digest.Likeness;
import org.apache.hadoop.conf.Configuration;

/** Compares the outputs of two runs, dataset by dataset. */
final class OutputCheck {
  /** Finding examples takes further passes over the data. */
  private static final int DATASETS_WITH_EXAMPLES = 5;

  private final Map<String, Likeness> likenesses = new HashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final Map<String, String> renamed = new TreeMap<>();
  private long records;

  OutputCheck(Map<String, Dataset> before, Map<String, Dataset> after) throws IOException {
    Set<String> names = new TreeSet<>(before.keySet());
    names.addAll(after.keySet());
    var none = new Dataset(List.of(), new Configuration(false));
    for (String name : names) {
      compare(name, before.getOrDefault(name, none), after.getOrDefault(name, none));
    }
  }

  static OutputCheck of(Run before, Run after, Configuration conf) throws IOException {
    return new OutputCheck(datasets(before, conf), datasets(after, conf));
  }

  private static Map<String, Dataset> datasets(Run run, Configuration site) throws IOException {
    var conf = new Configuration(site);
    conf.setClassLoader(run.side().loader()); // For the user's own keys, values and codecs.
    return Dataset.in(run.outputs(), conf);
  }

  /** Their subjects are the names of datasets. */
  List<Finding> findings() {
    return findings;
  }

  Likeness likeness(String dataset) {
    return likenesses.getOrDefault(dataset, Likeness.SAME);
  }

  /** Old file names, and the new. */
  Map<String, String> renamed() {
    return renamed;
  }

  /** How many the first run wrote. */
  long records() {
    return records;
  }

  private void compare(String name, Dataset before, Dataset after) throws IOException {
    Digest was = new Digest(before);
    Digest is = new Digest(after);
    records += was.records();
    Likeness likeness = was.likeness(is);
    likenesses.put(name, likeness);
    Map<String, String> newNames = new HashMap<>();
    after.parts().forEach(part -> newNames.put(part.number(), part.name()));
    for (Dataset.Part part : before.parts()) {
      String newName = newNames.getOrDefault(part.number(), part.name());
      if (!newName.equals(part.name())) {
        renamed.put(part.name(), newName);
      }
    }
    if (likeness == Likeness.SAME) {
      if (before.parts().size() != after.parts().size()) {
        findings.add(
            Finding.note(
                OUTPUT,
                name,
                name
                    + "*: "
                    + Display.amount(before.parts().size(), "file")
                    + " before and "
                    + after.parts().size()
                    + " after; the others are empty.",
                "named-output-eager"));
      }
      return;
    }
    Finding finding =
        Finding.fault(
            OUTPUT,
            name,
            name
                + "*: "
                + switch (likeness) {
                  case OTHER_ORDER -> "the same records, in another order.";
                  case OTHER_PARTS -> "the same records, in other parts.";
                  default ->
                      before.parts().isEmpty()
                          ? "only the after side writes such files."
                          : after.parts().isEmpty()
                              ? "only the before side writes such files."
                              : "other records ("
                                  + Display.number(was.records())
                                  + " before, "
                                  + Display.number(is.records())
                                  + " after).";
                });
    if (before.parts().isEmpty() || after.parts().isEmpty()) {
      finding = finding.citing(List.of("writer-name", "multi-named-output", "output-basename"));
    }
    if (findings.stream().filter(Finding::isFault).count() < DATASETS_WITH_EXAMPLES) {
      finding =
          finding.showing(
              likeness == Likeness.OTHER_RECORDS
                  ? Examples.surplus(before, was, after, is)
                  : Examples.firstMoved(before, after));
    }
    findings.add(finding);
  }
}
