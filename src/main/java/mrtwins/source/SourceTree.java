package mrtwins.source;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mrtwins.input.Refusal;

/** The Java files in a folder, or a single one. Hidden folders are left out. */
public record SourceTree(Path root, List<SourceFile> files) {
  private static final long MAX_BYTES = 200 << 20;

  public static SourceTree read(Path root, Charset charset) throws IOException {
    if (!Files.exists(root)) {
      throw new Refusal(root + " does not exist.");
    }
    List<Path> paths = javaFilesIn(root);
    if (paths.isEmpty()) {
      throw new Refusal(
          "There is no .java file in "
              + root
              + ". Name a folder of sources; unpack a source jar first.");
    }
    if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > MAX_BYTES) {
      throw new Refusal(root + " has over 200 MiB of Java. Take one module at a time.");
    }
    List<SourceFile> files = new ArrayList<>();
    for (Path path : paths) {
      files.add(SourceFile.read(path, path.normalize().toString(), charset));
    }
    return new SourceTree(root, files);
  }

  private static List<Path> javaFilesIn(Path root) throws IOException {
    Path real = root.toRealPath();
    try (Stream<Path> all = Files.walk(real)) {
      return all.filter(Files::isRegularFile)
          .filter(path -> path.toString().endsWith(".java") && !path.endsWith("module-info.java"))
          .map(real::relativize)
          .filter(path -> !(File.separator + path).contains(File.separator + "."))
          .sorted()
          .map(root::resolve)
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
