package mrtwins.verify;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.reference.ClassMap;
import mrtwins.verify.probe.SeenJob;

/** A part that a class plays in a job, and the settings that name it in each API. */
enum Role {
  INPUT_FORMAT("mapred.input.format.class", "mapreduce.job.inputformat.class", "TextInputFormat"),
  MAPPER("mapred.mapper.class", "mapreduce.job.map.class", "Mapper"),
  COMBINER("mapred.combiner.class", "mapreduce.job.combine.class", ""),
  PARTITIONER("mapred.partitioner.class", "mapreduce.job.partitioner.class", "HashPartitioner"),
  SORT_COMPARATOR("mapreduce.job.output.key.comparator.class"),
  GROUPING_COMPARATOR("mapreduce.job.output.group.comparator.class"),
  COMBINER_GROUPING_COMPARATOR("mapreduce.job.combiner.group.comparator.class"),
  REDUCER("mapred.reducer.class", "mapreduce.job.reduce.class", "Reducer"),
  OUTPUT_FORMAT(
      "mapred.output.format.class", "mapreduce.job.outputformat.class", "TextOutputFormat");

  private static final Pattern QUALIFIED = Pattern.compile("\\b(?:[a-z_]\\w*\\.)*[A-Z][\\w$]*");

  private final String legacyKey;
  private final String modernKey;
  private final String usual;

  Role(String key) {
    this(key, key, "");
  }

  Role(String legacyKey, String modernKey, String usual) {
    this.legacyKey = legacyKey;
    this.modernKey = modernKey;
    this.usual = usual;
  }

  static boolean isKey(String key) {
    return Stream.of(values())
        .anyMatch(role -> key.equals(role.legacyKey) || key.equals(role.modernKey));
  }

  /** Text with each class name cut to its last part, since a port may move a class. */
  static String withSimpleNames(String text) {
    return QUALIFIED
        .matcher(text)
        .replaceAll(name -> Matcher.quoteReplacement(name.group().replaceFirst(".*[.$]", "")));
  }

  /** The class's full name, or empty if the job names none. */
  String in(SeenJob job) {
    return job.settings().getOrDefault(legacyKey, job.setting(modernKey));
  }

  /** What the class is called in the modern API, with Hadoop's default filled in. */
  String modernName(SeenJob job) {
    String name = in(job);
    return name.isEmpty()
        ? usual
        : withSimpleNames(
            ClassMap.of(name).flatMap(entry -> entry.modern().stream().findFirst()).orElse(name));
  }

  boolean isUsual(SeenJob job) {
    return modernName(job).equals(usual);
  }

  boolean isHadoops(SeenJob job) {
    return in(job).isEmpty()
        || in(job).matches("org\\.apache\\.hadoop\\.(mapred|mapreduce|io)\\..*");
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
