package mrtwins.verify;

import static org.apache.hadoop.mapreduce.TaskCounter.MAP_INPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_BYTES;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_GROUPS;

import java.util.List;
import mrtwins.verify.Digest.Likeness;

/** Guesses the reference's entry from a symptom, where nothing in the job itself points to one. */
final class Diagnosis {
  private record Symptom(String text, List<String> ids) {
    Symptom(String text, String ids) {
      this(text, List.of(ids.split(" ")));
    }
  }

  private static final List<Symptom> ERRORS =
      List.of(
          new Symptom("is incompatible with", "mixed-api-keys api-flags-stick"),
          new Symptom("Job in state", "job-single-use job-state-guards"),
          new Symptom("FileSplit", "split-cast"),
          new Symptom("Type mismatch", "map-not-overridden token-count-type"),
          new Symptom("wrong key class", "reduce-not-overridden"),
          new Symptom("wrong value class", "reduce-not-overridden"),
          new Symptom("part-0", "part-names"),
          new Symptom("ClassNotFoundException", "job-jar"),
          new Symptom("Output directory not set", "map-only-no-output"),
          new Symptom("already exists", "text-overwrite basename-leak"),
          new Symptom("Input path does not exist", "job-single-use working-directory"),
          new Symptom("NoSuchFileException", "cache-local-vs-uri"),
          new Symptom("FileNotFoundException", "cache-local-vs-uri"),
          new Symptom("ClassCastException", "values-single-pass token-count-type"),
          new Symptom("NoSuchElementException", "values-single-pass"),
          new Symptom("this.buffer", "group-no-instances"),
          new Symptom("from a null string", "map-input-file"),
          new Symptom(
              "NullPointerException", "configure-vs-setup map-input-file reader-initialize"));

  private Diagnosis() {}

  static List<String> ofError(String message) {
    return ERRORS.stream()
        .filter(symptom -> message.contains(symptom.text()))
        .findFirst()
        .map(Symptom::ids)
        .orElse(List.of());
  }

  /** The first counter that differs tells in which phase the sides part. */
  static List<String> ofDifference(List<JobPair> pairs, Likeness likeness) {
    if (likeness == Likeness.OTHER_PARTS) {
      return List.of("partitioner-configure", "partitioner-sees-setup");
    }
    for (JobPair jobs : pairs) {
      if (CounterCheck.differs(jobs, MAP_INPUT_RECORDS)) {
        return List.of("map-runner-ignored", "splitable-not-overridden", "long-line-leak");
      }
      if (CounterCheck.differs(jobs, MAP_OUTPUT_RECORDS)) {
        // Hooks that are merely misnamed are found by DeadMethods.
        return List.of("record-ownership", "close-vs-cleanup", "emit-on-close");
      }
      if (CounterCheck.differs(jobs, MAP_OUTPUT_BYTES)) {
        return List.of("record-ownership", "map-input-file");
      }
      if (CounterCheck.differs(jobs, REDUCE_INPUT_GROUPS)) {
        return hasComparator(jobs)
            ? List.of("group-object-only", "group-bytes-only", "sort-comparator-groups")
            : List.of("record-ownership", "map-input-file");
      }
    }
    if (pairs.stream().allMatch(jobs -> jobs.before().isMapOnly())) {
      return List.of("record-ownership", "map-input-file");
    }
    return pairs.stream().anyMatch(Diagnosis::hasComparator)
        ? List.of("key-advances", "values-single-pass")
        : List.of("values-single-pass", "key-advances", "previous-key-alias", "record-ownership");
  }

  private static boolean hasComparator(JobPair jobs) {
    return !Role.GROUPING_COMPARATOR.isUsual(jobs.before())
        || !Role.SORT_COMPARATOR.isUsual(jobs.before());
  }
}
