package mrtwins.migrate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import mrtwins.input.Refusal;
import mrtwins.run.Cleanup;
import mrtwins.source.SourceFile;
import org.apache.commons.io.FileUtils;

/** Writes a port's files: all of them, or none. */
public final class TreeWriter {
  private static final String SUFFIX = ".mrtwins";

  private TreeWriter() {}

  /** Call it before the port, which takes a while. */
  public static void checkTarget(Path root, Path target) throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new Refusal(target + " exists. Name a new folder.");
    }
    if (target.toFile().getCanonicalFile().toPath().startsWith(root.toRealPath())) {
      throw new Refusal(target + " is inside " + root + ". Name a folder elsewhere.");
    }
  }

  /** The whole tree, with its other files too, as a new folder. */
  public static void copy(Path root, List<Migration.Change> changes, Path target)
      throws IOException {
    Path parent =
        Files.createDirectories(requireNonNull(target.toAbsolutePath().normalize().getParent()));
    Path staging = Files.createDirectory(parent.resolve("." + UUID.randomUUID() + SUFFIX));
    try (Cleanup cleanup = new Cleanup(() -> {})) {
      cleanup.add(() -> FileUtils.deleteDirectory(staging.toFile()));
      Path source = root.toRealPath();
      try (Stream<Path> files = Files.walk(source)) {
        for (Path file :
            files.filter(each -> !each.equals(source) || !Files.isDirectory(each)).toList()) {
          Path copy =
              staging.resolve(file.equals(source) ? root.getFileName() : source.relativize(file));
          if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectory(copy);
          } else {
            Files.copy(file, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
          }
        }
      }
      for (Migration.Change change : changes) {
        Path copy = staging.resolve(relative(root, change.after()));
        Files.deleteIfExists(copy);
        Files.write(copy, change.after().bytes());
      }
      Files.move(staging, target);
    }
  }

  public static Path relative(Path root, SourceFile file) {
    return Files.isDirectory(root) ? root.relativize(file.path()) : file.path().getFileName();
  }

  /** Each new text is first written beside its file, so that only renames remain to go wrong. */
  public static void overwrite(List<Migration.Change> changes) throws IOException {
    Object renaming = new Object();
    try (Cleanup cleanup = new Cleanup(() -> {})) {
      Map<Migration.Change, Path> staged = new LinkedHashMap<>();
      for (Migration.Change change : changes) {
        Path sibling = place(change).resolveSibling("." + place(change).getFileName() + SUFFIX);
        cleanup.add(
            () -> {
              synchronized (renaming) { // Ctrl-C waits for the renames to end.
                Files.deleteIfExists(sibling);
              }
            });
        stage(change, sibling);
        staged.put(change, sibling);
      }
      synchronized (renaming) {
        rename(staged);
      }
    }
  }

  private static Path place(Migration.Change change) throws IOException {
    return change.before().text().isEmpty()
        ? change.after().path()
        : change.after().path().toRealPath();
  }

  private static void stage(Migration.Change change, Path sibling) throws IOException {
    Path file = place(change);
    if (!change.before().text().isEmpty()) {
      if (!Files.isWritable(file)
          || !Arrays.equals(Files.readAllBytes(file), change.before().bytes())) {
        throw new Refusal(
            change.before().name()
                + " is read-only or has just been changed. Nothing was written.");
      }
      Files.copy(
          file, sibling, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.write(sibling, change.after().bytes());
  }

  private static void rename(Map<Migration.Change, Path> staged) throws IOException {
    List<Migration.Change> done = new ArrayList<>();
    try {
      for (Map.Entry<Migration.Change, Path> each : staged.entrySet()) {
        Files.move(each.getValue(), place(each.getKey()), StandardCopyOption.ATOMIC_MOVE);
        done.add(each.getKey());
      }
    } catch (IOException e) {
      for (Migration.Change change : done) {
        if (change.before().text().isEmpty()) {
          Files.delete(place(change));
        } else {
          Files.write(place(change), change.before().bytes());
        }
      }
      throw e;
    }
  }
}
