package mrtwins.verify;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mrtwins.run.Installation;
import mrtwins.source.ClassPath;

/** This process's class path, in two parts, between which a user's own entries go. */
final class ToolClassPath {
  private ToolClassPath() {}

  /**
   * Hadoop comes first, as under {@code hadoop jar}. The tool comes last, so that it hides nothing.
   */
  static List<String> around(List<Path> users) throws IOException {
    List<String> libraries = new ArrayList<>();
    List<String> tool = new ArrayList<>();
    Path home = Installation.file("").toPath().toRealPath();
    for (Path entry : ClassPath.parse(System.getProperty("java.class.path")).entries()) {
      (home.equals(entry.toRealPath().getParent()) ? tool : libraries).add(entry.toString());
    }
    if (libraries.isEmpty()) { // The jar's manifest named them.
      libraries.add(home.resolve("lib") + File.separator + "*");
    }
    return Stream.of(libraries, users.stream().map(Path::toString).toList(), tool)
        .flatMap(List::stream)
        .toList();
  }
}
