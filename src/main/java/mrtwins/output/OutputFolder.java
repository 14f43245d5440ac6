package mrtwins.output;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mrtwins.input.InputFinder;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * An output folder that appears whole or not at all. The job writes into a hidden sibling, under a
 * lock, and two renames put the result in place. The next run undoes a swap that was cut off.
 */
public final class OutputFolder implements Closeable {
  private final String name;
  private final FileSystem fs;
  private final Path target;
  private final Path sibling;
  private final OutputRules rules;

  // Its own for each run, since the job of a killed run may still be writing on a cluster.
  private final String stagingName = Workspace.freshName("new-");
  private final List<Path> createdParents = new ArrayList<>();
  private @Nullable Closeable lock;

  public OutputFolder(String name, boolean overwrite, Configuration conf) throws IOException {
    this.name = name;
    this.target = Locations.real(Locations.of(name, conf));
    if (target.toString().contains("${")) {
      throw new Refusal(
          "Output "
              + name
              + " has ${ in its path, which Hadoop takes for a variable. Choose another.");
    }
    if (target.isRoot()) {
      throw new Refusal("Output " + name + " is the root of a file system. Choose a folder in it.");
    }
    this.fs = target.getFileSystem(conf);
    this.sibling = Locations.child(target.getParent(), "." + target.getName() + ".mrtwins");
    this.rules = new OutputRules(name, fs, target, overwrite);
  }

  /** Takes the folder for this run, or refuses. {@code inputs} are real paths with their names. */
  public synchronized void claim(Map<Path, String> inputs, Workspace holder) throws IOException {
    rules.checkApartFrom(inputs);
    rules.checkReplaceable();
    try {
      createParents();
      Path lockFile = Locations.child(target.getParent(), sibling.getName() + ".lock");
      lock =
          Locations.isLocal(target)
              ? FileLease.tryAcquire(Locations.toFile(lockFile).toPath())
              : RemoteLease.tryAcquire(fs, lockFile, holder);
    } catch (FileSystemException e) {
      throw cannotWrite(e.getReason() == null ? "permission denied" : e.getReason());
    }
    if (lock == null) {
      throw new Refusal("Another run is writing " + name + ". Wait for it, or choose another.");
    }
    clearSibling();
    rules.checkReplaceable();
    if (!fs.mkdirs(sibling)) {
      throw cannotWrite("no folder can be made there");
    }
    if (fs.exists(target)) {
      keepPermissions(sibling);
    }
  }

  /** Where the job writes. */
  public Path staging() {
    return new Path(sibling, stagingName);
  }

  public Path target() {
    return target;
  }

  public synchronized void publish() throws IOException {
    if (lock == null) {
      throw new InterruptedIOException("The run was stopped.");
    }
    fs.create(new Path(staging(), InputFinder.RESULT_MARKER)).close();
    rules.checkReplaceable(); // The folder may have changed while the job ran.
    if (fs.exists(target)) {
      keepPermissions(staging());
      rename(target, displaced());
    }
    rename(staging(), target);
    createdParents.clear();
  }

  /** A result that its owner had made private stays private, also while it is being replaced. */
  private void keepPermissions(Path folder) throws IOException {
    if (!Locations.isLocal(target)) {
      fs.setPermission(folder, fs.getFileStatus(target).getPermission());
    } else if (File.separatorChar == '/') {
      Set<PosixFilePermission> kept =
          Files.getPosixFilePermissions(Locations.toFile(target).toPath());
      kept.add(PosixFilePermission.OWNER_WRITE);
      Files.setPosixFilePermissions(Locations.toFile(folder).toPath(), kept);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (Closeable held = lock) {
      lock = null;
      if (held != null) {
        clearSibling();
      }
    }
    for (Path parent : createdParents) {
      if (fs.exists(parent) && fs.listStatus(parent).length == 0) {
        fs.delete(parent, false);
      }
    }
  }

  private Path displaced() {
    return new Path(sibling, "old");
  }

  private void clearSibling() throws IOException {
    if (fs.exists(displaced())) {
      // Renamed before deleting, so that half of an old result is never taken for a whole one.
      rename(displaced(), fs.exists(target) ? new Path(sibling, "discarded") : target);
    }
    fs.delete(sibling, true);
  }

  private void createParents() throws IOException {
    Path existing = target.getParent();
    for (; !fs.exists(existing) && !existing.isRoot(); existing = existing.getParent()) {
      createdParents.add(existing);
    }
    if (fs.exists(existing) && !fs.getFileStatus(existing).isDirectory()) {
      throw cannotWrite(existing.getName() + " is a file");
    }
    if (!fs.mkdirs(target.getParent())) {
      throw cannotWrite("no folder can be made there");
    }
  }

  /** Hadoop's rename nests into an existing folder, and its local one falls back on copying. */
  private void rename(Path from, Path to) throws IOException {
    if (Locations.isLocal(from)) {
      Files.move(
          Locations.toFile(from).toPath(),
          Locations.toFile(to).toPath(),
          StandardCopyOption.ATOMIC_MOVE);
    } else if (fs.exists(to) || !fs.rename(from, to)) {
      throw new IOException("Cannot rename " + from + " to " + to + ".");
    }
  }

  private Refusal cannotWrite(String reason) {
    return new Refusal(
        String.format(
            "Cannot create %s in %s: %s. Choose another output folder.",
            name, target.getParent().toUri().getPath(), reason));
  }
}
