package mrtwins.verify;

import static mrtwins.verify.Finding.Area.COUNTERS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import mrtwins.compare.CounterRule;
import mrtwins.console.Display;
import mrtwins.verify.Finding.Weight;
import mrtwins.verify.probe.SeenJob;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Compares the counters that the data fixes: some of Hadoop's, and the user's own. */
final class CounterCheck {
  private static final String TASKS = TaskCounter.class.getName();
  private static final Pattern HADOOPS =
      Pattern.compile(
          "Shuffle Errors|org\\.apache\\.hadoop\\.mapred.*\\.(Task|Job|FileSystem|File(In|Out)putFormat)Counter");

  private CounterCheck() {}

  static List<Finding> compare(JobPair jobs) {
    Map<String, Long> before = comparable(jobs.before());
    Map<String, Long> after = comparable(jobs.after());
    Set<String> names = new TreeSet<>(before.keySet());
    names.addAll(after.keySet());
    List<Finding> findings = new ArrayList<>();
    for (String name : names) {
      long was = before.getOrDefault(name, 0L);
      long is = after.getOrDefault(name, 0L);
      if (was != is) {
        findings.add(
            weigh(
                Finding.fault(
                    COUNTERS,
                    jobs.title() + " " + name,
                    jobs.title()
                        + ": "
                        + name
                        + " was "
                        + Display.number(was)
                        + " and is "
                        + Display.number(is)
                        + "."),
                name,
                jobs));
      }
    }
    return findings;
  }

  static boolean differs(JobPair jobs, TaskCounter counter) {
    return valueOf(jobs.before(), counter) != valueOf(jobs.after(), counter);
  }

  static Map<String, Long> comparable(SeenJob job) {
    Map<String, Long> counters = new TreeMap<>();
    job.counters()
        .forEach(
            (group, values) ->
                values.forEach(
                    (name, value) -> {
                      if (group.equals(TASKS) && CounterRule.of(name) == CounterRule.MUST_MATCH) {
                        counters.put(name, value);
                      } else if (!HADOOPS.matcher(group).matches()) {
                        counters.merge(Role.withSimpleNames(group) + "/" + name, value, Long::sum);
                      }
                    }));
    return counters;
  }

  private static Finding weigh(Finding difference, String name, JobPair jobs) {
    boolean users = name.contains("/");
    if (users && !comparable(jobs.before()).containsKey(name)) {
      return difference.excused(Weight.NOTE, "It is new.");
    }
    if (!jobs.hasSameMaps() && (users || name.startsWith("MAP_OUTPUT"))) {
      return difference.excused(
          Weight.NOTE, "It may follow the number of map tasks.", "map-count-hint");
    }
    if (users
        && differs(jobs, TaskCounter.COMBINE_OUTPUT_RECORDS)
        && !differs(jobs, TaskCounter.MAP_OUTPUT_RECORDS)
        && !differs(jobs, TaskCounter.REDUCE_INPUT_GROUPS)) {
      return difference.excused(
          Weight.NOTE, "It may follow the combiner's passes.", "combiner-reduce-side");
    }
    String written = jobs.before().isMapOnly() ? "MAP_OUTPUT_RECORDS" : "REDUCE_OUTPUT_RECORDS";
    if (name.equals(written) && isLazy(jobs.after()) && !isLazy(jobs.before())) {
      return difference.excused(
          Weight.NOTE, "What MultipleOutputs writes is not counted.", "multiple-output-format");
    }
    return difference;
  }

  private static boolean isLazy(SeenJob job) {
    return Role.OUTPUT_FORMAT.in(job).endsWith(".LazyOutputFormat");
  }

  private static long valueOf(SeenJob job, TaskCounter counter) {
    return job.counters().getOrDefault(TASKS, Map.of()).getOrDefault(counter.name(), 0L);
  }
}
