package mrtwins.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

/** Looks up in Hadoop each name that the reference gives. */
class HadoopNamesTest {
  private static final Pattern PROPERTY =
      Pattern.compile("(?<=`)(mapred|mapreduce|textinputformat)(\\.[a-z-]+)+(?=[`=])");

  @Test
  void mappedClassesExist() {
    assertThat(
            ClassMap.entries().stream()
                .flatMap(row -> Stream.concat(Stream.of(row.legacy()), row.modern().stream())))
        .isNotEmpty()
        .allMatch(HadoopNamesTest::exists);
  }

  @Test
  void mappedMethodsExist() {
    NameMap map = NameMap.METHODS;
    assertThat(
            map.rows().stream()
                .flatMap(row -> Stream.of(map.qualifiedBefore(row), map.qualifiedAfter(row))))
        .isNotEmpty()
        .allMatch(HadoopNamesTest::exists);
  }

  @Test
  void removedCallsAreGoneAndTheirSuccessorsExist() {
    NameMap map = NameMap.REMOVED_CALLS;
    assertThat(map.rows().stream().map(map::qualifiedBefore))
        .isNotEmpty()
        .noneMatch(HadoopNamesTest::exists)
        .allMatch(name -> exists(name.replaceFirst("#.*", "")));
    assertThat(map.rows().stream().map(map::qualifiedAfter)).allMatch(HadoopNamesTest::exists);
  }

  @Test
  void citedSourcesExist() {
    assertThat(Catalogue.entries().stream().flatMap(entry -> entry.sources().stream()))
        .isNotEmpty()
        .allMatch(name -> exists("org.apache.hadoop." + name));
  }

  @Test
  void onlyAliasesCarryAValueOver() {
    assertThat(NameMap.ALIAS_PROPERTIES.rows()).isNotEmpty().allMatch(HadoopNamesTest::isAlias);
    assertThat(NameMap.API_PROPERTIES.rows()).isNotEmpty().noneMatch(HadoopNamesTest::isAlias);
  }

  @Test
  void propertiesOccurInHadoopsCode() throws Exception {
    String code = mapReduceClasses();
    Stream<String> mapped =
        NameMap.API_PROPERTIES.rows().stream().flatMap(row -> Stream.of(row.before(), row.after()));
    Stream<String> mentioned =
        Catalogue.entries().stream()
            .flatMap(entry -> entry.texts().values().stream())
            .flatMap(text -> PROPERTY.matcher(text).results())
            .map(MatchResult::group);
    assertThat(Stream.concat(mapped, mentioned).distinct())
        .hasSizeGreaterThan(2 * NameMap.API_PROPERTIES.rows().size())
        .allMatch(code::contains);
  }

  @Test
  void ofTheLegacyClassesOnlyTheCacheIsDeprecated() throws Exception {
    for (ClassMap.Entry row : ClassMap.entries()) {
      assertThat(ClassUtils.getClass(row.legacy(), false).isAnnotationPresent(Deprecated.class))
          .as(row.legacy())
          .isEqualTo(row.legacy().endsWith(".DistributedCache"));
    }
  }

  private static boolean isAlias(NameMap.Row row) {
    JobConf conf = new JobConf(false);
    conf.set(row.before(), "value");
    return "value".equals(conf.get(row.after()));
  }

  /** A class, or {@code Class#method}. */
  private static boolean exists(String name) {
    String[] parts = name.split("#");
    try {
      Class<?> type = ClassUtils.getClass(parts[0], false);
      return parts.length == 1
          || Stream.of(type.getMethods(), type.getDeclaredMethods())
              .flatMap(Stream::of)
              .map(Method::getName)
              .anyMatch(parts[1]::equals);
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  /** Their bytes as text, less the backslashes of names that occur only in a pattern. */
  private static String mapReduceClasses() throws Exception {
    StringBuilder text = new StringBuilder();
    try (ZipFile jar =
        new ZipFile(
            new File(JobConf.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          text.append(new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1));
        }
      }
    }
    return text.toString().replace("\\", "");
  }
}
