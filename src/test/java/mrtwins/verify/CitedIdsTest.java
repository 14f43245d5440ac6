package mrtwins.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.reference.Catalogue;
import mrtwins.reference.pairs.Pair;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Test;

class CitedIdsTest {
  /** A string of nothing but hyphenated words. */
  private static final Pattern IDS = Pattern.compile("\"((?:[a-z]+(?:-[a-z]+)+ ?)+)\"");

  @Test
  void theReferenceKnowsEveryIdThatIsCited() throws IOException {
    Set<String> ids = new TreeSet<>();
    Path sources = Shell.PROJECT.resolve("src/main/java/mrtwins/verify");
    for (String name : Disk.names(sources)) {
      if (name.endsWith(".java")) {
        IDS.matcher(Files.readString(sources.resolve(name)))
            .results()
            .forEach(found -> Collections.addAll(ids, found.group(1).split(" ")));
      }
    }
    assertThat(ids).contains("failure-returns-false", "split-cast");
    Stream.of(Pair.values()).forEach(pair -> ids.addAll(pair.differences()));

    assertThat(ids).filteredOn(id -> !Catalogue.knows(id)).isEmpty();
  }
}
