package mrtwins.verify;

import static mrtwins.verify.Finding.Area.SETTINGS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.reference.ClassMap;
import mrtwins.verify.probe.SeenJob;
import org.apache.hadoop.conf.ConfigRedactor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Compares what two jobs were submitted with. What the old one set must arrive in the new one; what
 * only the new one sets is the port's business, unless it changes the form of the output.
 */
final class SettingsCheck {
  /** Set by the submission itself, spelt otherwise in each API, or compared in another way. */
  private static final Pattern SKIPPED =
      Pattern.compile(
          String.join(
              "|",
              "mapred\\.(mapper|reducer)\\.new-api",
              "mapred\\.(map\\.runner|output\\.committer)\\.class",
              "mapreduce\\.client\\..*",
              "mapreduce\\.job\\.(dir|jar|maps|name|working\\.dir|submithost\\w*|token\\.tracking\\.ids)",
              "mapreduce\\.job\\.(cache|classpath)\\..*",
              "mapreduce\\.input\\.fileinputformat\\.numinputfiles",
              "(mo|mapreduce\\.multipleoutputs)(\\..*)?",
              "(mapreduce\\.)?chain\\..*",
              "(mapreduce\\.)?mapper\\.multithreadedmapper\\.mapclass",
              "(aggregator|mapreduce\\.aggregate)\\.descriptor\\..*",
              "(mapred|mapreduce)\\.join\\.define\\..*"));

  /**
   * A port may choose other folders or types, or drop what only its API heeds. The output tells.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          String.join(
              "|",
              "mapreduce\\.input\\.fileinputformat\\.(inputdir|split\\.maxsize)",
              "mapreduce\\.input\\.multipleinputs\\..*",
              "mapreduce\\.output\\.(fileoutputformat\\.outputdir|basename)",
              "mapreduce\\.(job|map)\\.output\\.(key|value)\\.class"));

  private static final Pattern FORM_OF_OUTPUT =
      Pattern.compile("mapreduce\\.(job\\.reduces|output\\.fileoutputformat\\.compress.*)");

  /** Without these a job still runs, and on small input it may well write the same. */
  private static final Set<Role> MISSED_QUIETLY =
      Set.of(
          Role.COMBINER,
          Role.PARTITIONER,
          Role.SORT_COMPARATOR,
          Role.GROUPING_COMPARATOR,
          Role.COMBINER_GROUPING_COMPARATOR);

  private final Configuration site;
  private final UnaryOperator<String> shortened;

  SettingsCheck(Configuration site, UnaryOperator<String> shortened) {
    this.site = site;
    this.shortened = shortened;
  }

  List<Finding> compare(JobPair jobs) {
    List<Finding> findings = new ArrayList<>();
    Set<String> keys = new TreeSet<>(jobs.before().settings().keySet());
    keys.addAll(jobs.after().settings().keySet());
    keys.removeIf(
        key ->
            Configuration.isDeprecated(key) || Role.isKey(key) || SKIPPED.matcher(key).matches());
    keys.forEach(key -> value(jobs, key).ifPresent(findings::add));
    Stream.of(Role.values()).forEach(role -> role(jobs, role).ifPresent(findings::add));
    findings.addAll(cache(jobs));
    if (jobs.after().setting(MRJobConfig.JAR).isEmpty()) {
      String subject = jobs.title() + " jar";
      findings.add(
          jobs.before().setting(MRJobConfig.JAR).isEmpty()
              ? Finding.note(
                  SETTINGS,
                  subject,
                  jobs.title()
                      + " has no job jar on either side; a cluster would not find its classes.",
                  "job-jar")
              : Finding.fault(
                  SETTINGS,
                  subject,
                  jobs.title() + " has lost its job jar; a cluster would not find its classes.",
                  "job-jar"));
    }
    if (!jobs.hasSameMaps()) {
      findings.add(
          Finding.note(
              SETTINGS,
              jobs.title() + " maps",
              jobs.title()
                  + ": the number of map tasks was "
                  + jobs.before().maps()
                  + " and is "
                  + jobs.after().maps()
                  + ".",
              "map-count-hint",
              "max-split-size"));
    }
    return findings;
  }

  private Optional<Finding> value(JobPair jobs, String key) {
    String usual = site.getRaw(key);
    String before = jobs.before().settings().getOrDefault(key, usual);
    String after = jobs.after().settings().getOrDefault(key, usual);
    if (Objects.equals(before, after)
        || (before != null
            && after != null
            && withoutPackages(before).equals(withoutPackages(after)))) {
      return Optional.empty();
    }
    String subject = jobs.title() + " " + key;
    String message =
        jobs.title()
            + ": "
            + key
            + " was "
            + show(key, before)
            + " and is "
            + show(key, after)
            + ".";
    boolean matters =
        FORM_OF_OUTPUT.matcher(key).matches()
            || !(Objects.equals(before, usual) || HARMLESS.matcher(key).matches());
    return Optional.of(
        matters
            ? Finding.fault(SETTINGS, subject, message, "conf-copied")
            : Finding.note(SETTINGS, subject, message));
  }

  private static Optional<Finding> role(JobPair jobs, Role role) {
    String before = role.modernName(jobs.before());
    String after = role.modernName(jobs.after());
    String subject = jobs.title() + " " + role;
    if (MISSED_QUIETLY.contains(role)
        && !role.isUsual(jobs.before())
        && role.isUsual(jobs.after())) {
      return Optional.of(
          Finding.fault(
              SETTINGS,
              subject,
              jobs.title() + " has lost its " + role.label() + ", " + before + ".",
              before.startsWith("KeyField") ? "keyfield-options" : "conf-copied"));
    }
    // The user's own classes may be renamed, and a MapRunnable becomes a mapper.
    return before.equals(after) || !role.isHadoops(jobs.after())
        ? Optional.empty()
        : Optional.of(
            Finding.note(
                SETTINGS,
                subject,
                jobs.title()
                    + ": the "
                    + role.label()
                    + " was "
                    + (before.isEmpty() ? "not set" : before)
                    + " and is "
                    + after
                    + "."));
  }

  private static List<Finding> cache(JobPair jobs) {
    Set<String> lost = cachedNames(jobs.before());
    lost.removeAll(cachedNames(jobs.after()));
    return lost.stream()
        .map(
            name ->
                Finding.fault(
                    SETTINGS,
                    jobs.title() + " cache",
                    jobs.title() + ": " + name + " is no longer in the distributed cache.",
                    "cache-after-copy"))
        .toList();
  }

  /** With no folder, which may be the job's own, and no link name, which a port may add. */
  private static Set<String> cachedNames(SeenJob job) {
    return Stream.of(MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)
        .flatMap(key -> Stream.of(job.setting(key).split(",")))
        .map(
            uri ->
                uri.replaceFirst("#.*", "")
                    .replaceFirst(".*/", "")
                    .replaceFirst("-[mr](-\\d{5})", "$1"))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String withoutPackages(String value) {
    return Role.withSimpleNames(ClassMap.twinOf(value).orElse(value))
        .replaceAll("-[mr](-\\d{5})", "$1");
  }

  private String show(String key, @Nullable String value) {
    return value == null
        ? "not set"
        : "\""
            + Display.clip(shortened.apply(new ConfigRedactor(site).redact(key, value)), 120)
            + "\"";
  }
}
