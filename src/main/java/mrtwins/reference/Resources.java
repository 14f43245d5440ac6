package mrtwins.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The reference's data files. */
final class Resources {
  private Resources() {}

  static String text(String name) {
    try {
      return IOUtils.resourceToString("/mrtwins/reference/" + name, UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Without comments and blank lines, and with each indented line joined to the one above. */
  static Stream<String> lines(String name) {
    return text(name)
        .replaceAll("\n +", " ")
        .lines()
        .filter(line -> !line.isEmpty() && !line.startsWith("#"));
  }

  static Stream<List<String>> rows(String name) {
    return lines(name).map(line -> List.of(line.split(" *\\| *", -1)));
  }
}
