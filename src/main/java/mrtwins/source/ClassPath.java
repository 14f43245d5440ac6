package mrtwins.source;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class path as users type it, with {@code lib/*} spelt out. */
public record ClassPath(List<Path> entries, List<String> missing) {
  public static ClassPath parse(String text) throws IOException {
    List<Path> entries = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String entry : text.lines().flatMap(ClassPath::split).toList()) {
      boolean wildcard = entry.matches("(.*[/\\\\])?\\*");
      Path path =
          Path.of(wildcard ? entry.substring(0, entry.length() - 1) : entry).toAbsolutePath();
      if (!Files.exists(path)) {
        missing.add(entry);
      } else if (wildcard) {
        try (Stream<Path> files = Files.list(path)) {
          files
              .filter(file -> file.toString().matches(".*\\.(jar|JAR)"))
              .sorted()
              .forEach(entries::add);
        }
      } else {
        entries.add(path);
      }
    }
    return new ClassPath(entries, missing);
  }

  private static Stream<String> split(String line) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(line)
        .filter(entry -> !entry.isEmpty());
  }

  /** The user's entries first, then those of this process, which bring Hadoop. */
  public List<Path> withHadoop() throws IOException {
    ClassPath own = parse(System.getProperty("java.class.path"));
    return Stream.concat(entries.stream(), own.entries.stream()).toList();
  }
}
