package mrtwins.reference;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.command.Api;
import mrtwins.job.Names;
import org.apache.commons.text.CaseUtils;

/** The source of an entry's demonstration, without what every demonstration has. */
public final class DemoCode {
  private static final Pattern SHARED =
      Pattern.compile("import mrtwins\\.reference\\.demos\\.(shared\\.\\w+);");

  /** What the code takes for granted. */
  public static final String HARNESS =
      "`job` starts as a job that passes lines of `key<TAB>value` through as `Text`, and `conf` is what it was made from."
          + " `input` writes one file for each text, `run` runs the job, and `note` records an observation.";

  private DemoCode() {}

  /** Relative to the package of the demonstrations. */
  public static String className(Entry entry, Api side) {
    return Names.of(side) + "." + CaseUtils.toCamelCase(entry.id(), true, '-');
  }

  /** The driver's statements, and then the classes that they use. */
  public static String of(Entry entry, Api side) {
    String source = source(className(entry, side));
    int start = source.indexOf('\n', source.indexOf("void show()")) + 1;
    int end = source.indexOf("\n  }\n", start);
    String members = source.substring(end + "\n  }".length(), source.lastIndexOf('}'));
    return (source.substring(start, end).indent(-4) + members.substring(1).indent(-2)).strip();
  }

  /** The classes that its sides have in common. */
  public static List<String> shared(Entry entry) {
    return Stream.of(Api.values())
        .flatMap(side -> SHARED.matcher(source(className(entry, side))).results())
        .map(imported -> imported.group(1))
        .distinct()
        .map(name -> source(name).replaceAll("(?m)^(package|import) .*", "").strip())
        .toList();
  }

  private static String source(String className) {
    return Resources.text("demo-sources/" + className.replace('.', '/') + ".java");
  }
}
