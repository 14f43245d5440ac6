package mrtwins.verify.probe;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mrtwins.input.Locations;
import mrtwins.verify.probe.Logbook.Page;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Notes the paths that a run makes, and keeps it from changing those that it found. */
final class Footprint {
  private static final long START = ManagementFactory.getRuntimeMXBean().getStartTime();
  private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

  static {
    Probe.ORDERS.scratch().forEach(folder -> OURS.add(new Path(folder)));
  }

  private Footprint() {}

  /** For a path that is about to be made, with all that will be in it. */
  static boolean claimIfNew(FileSystem fs, Path path) throws IOException {
    Path full = fs.makeQualified(path);
    if (isOurs(full) || exists(fs, full)) {
      return false;
    }
    makingFolder(fs, full.getParent());
    Probe.BOOK.add(Page.TREES, full);
    OURS.add(full);
    return true;
  }

  static void makingFolder(FileSystem fs, @Nullable Path folder) throws IOException {
    if (folder != null) {
      Path full = fs.makeQualified(folder);
      if (!isOurs(full) && !exists(fs, full)) {
        makingFolder(fs, full.getParent());
        Probe.BOOK.add(Page.FOLDERS, full);
      }
    }
  }

  static void writing(FileSystem fs, Path file) throws IOException {
    if (!claimIfNew(fs, file)) {
      changing(fs, file, "write to");
    }
  }

  static void renaming(FileSystem fs, Path from, Path to) throws IOException {
    changing(fs, from, "move");
    boolean intoFolder = fs.exists(to) && fs.getFileStatus(to).isDirectory();
    writing(fs, intoFolder ? Locations.child(to, from.getName()) : to);
  }

  static void changing(FileSystem fs, Path path, String verb) throws IOException {
    Path full = fs.makeQualified(path);
    if (!isOurs(full) && fs.exists(full) && !isNew(fs, fs.getFileStatus(full))) {
      throw Probe.refuse(
          "The job would "
              + verb
              + " "
              + full
              + ", which was there before. Move that away, or have the job use another path.");
    }
  }

  private static boolean isOurs(@Nullable Path path) {
    return path != null && (OURS.contains(path) || isOurs(path.getParent()));
  }

  /** A link that points nowhere is still somebody's. */
  private static boolean exists(FileSystem fs, Path path) throws IOException {
    return fs.exists(path)
        || (Locations.isLocal(path) && Files.isSymbolicLink(Locations.toFile(path).toPath()));
  }

  /** Whether all of it was made in this run, if need be with java.io, which we do not see. */
  private static boolean isNew(FileSystem fs, FileStatus status) throws IOException {
    Path path = status.getPath();
    if (isOurs(path)) {
      return true;
    }
    if (!Probe.BOOK.read(Page.FOLDERS).contains(path.toString())
        && !(Locations.isLocal(path) && status.getModificationTime() >= START)) {
      return false;
    }
    for (FileStatus child : status.isDirectory() ? fs.listStatus(path) : new FileStatus[0]) {
      if (!isNew(fs, child)) {
        return false;
      }
    }
    return true;
  }
}
