package mrtwins.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import mrtwins.verify.probe.SeenJob;

/** The same job in two runs. */
record JobPair(SeenJob before, SeenJob after) {
  /** Matched by their output folders where those tell, since jobs may be submitted side by side. */
  static List<JobPair> of(Run before, Run after) {
    Map<String, SeenJob> byFolder = new HashMap<>();
    after.jobs().forEach(job -> byFolder.put(job.outputFolder(), job));
    boolean foldersTell =
        byFolder.size() == after.jobs().size()
            && before.jobs().size() == after.jobs().size()
            && byFolder
                .keySet()
                .equals(
                    before.jobs().stream().map(SeenJob::outputFolder).collect(Collectors.toSet()));
    List<JobPair> pairs = new ArrayList<>();
    for (int i = 0; i < Math.min(before.jobs().size(), after.jobs().size()); i++) {
      SeenJob job = before.jobs().get(i);
      pairs.add(
          new JobPair(
              job,
              foldersTell
                  ? Objects.requireNonNull(byFolder.get(job.outputFolder()))
                  : after.jobs().get(i)));
    }
    return pairs;
  }

  String title() {
    return "Job " + before.number();
  }

  boolean hasSameMaps() {
    return before.maps().equals(after.maps());
  }
}
