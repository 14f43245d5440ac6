package mrtwins.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Holds notes/migration to the reference's data. With -Dpages.update it rewrites the pages first.
 */
class PagesTest {
  private static final Path FOLDER = Path.of("notes/migration");
  private static final String[] PAGES = {
    "README.md",
    "whether.md",
    "guide.md",
    "differences.md",
    "symptoms.md",
    "names.md",
    "pairs.md",
    "counters.md",
    "traps.md",
    "myths.md"
  };
  private static final Pattern PART =
      Pattern.compile("(?s)<!-- generated: (\\S+) -->\n.*?<!-- end -->");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)(?:#([^)]+))?\\)");

  @BeforeAll
  static void updateIfAsked() throws IOException {
    if (System.getProperty("pages.update") != null) {
      for (String page : PAGES) {
        Files.writeString(FOLDER.resolve(page), regenerate(read(page)));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("PAGES")
  void isNotStale(String page) throws IOException {
    assertThat(read(page))
        .as("%s; to renew it: mvn test -Dquick -Dtest=PagesTest -Dpages.update", page)
        .contains("<!-- generated: ")
        .isEqualTo(regenerate(read(page)));
  }

  @ParameterizedTest
  @FieldSource("PAGES")
  void hasNoDeadLink(String page) throws IOException {
    for (MatchResult link : LINK.matcher(read(page)).results().toList()) {
      assertThat(FOLDER.resolve(link.group(1))).exists();
      if (link.group(2) != null) {
        assertThat(read(link.group(1)).contains("# " + link.group(2) + "\n"))
            .as(link.group())
            .isTrue();
      }
    }
  }

  private static String read(String page) throws IOException {
    return Files.readString(FOLDER.resolve(page));
  }

  private static String regenerate(String page) {
    return PART.matcher(page)
        .replaceAll(
            part ->
                Matcher.quoteReplacement(
                    "<!-- generated: %s -->\n\n%s\n<!-- end -->"
                        .formatted(part.group(1), PageParts.of(part.group(1)))));
  }
}
