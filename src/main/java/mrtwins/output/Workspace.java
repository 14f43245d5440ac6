package mrtwins.output;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.concurrent.ThreadLocalRandom;
import mrtwins.input.Refusal;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/**
 * A run's private scratch folder. It goes when the run ends or, after a kill, with the next run.
 */
public final class Workspace implements Closeable {
  private static final String PREFIX = "mrtwins-scratch-";
  private static final String LOCK = ".lock";

  private final Path folder;
  private final FileLease lease;

  private Workspace(Path folder, FileLease lease) {
    this.folder = folder;
    this.lease = lease;
  }

  public static Workspace create() throws IOException {
    Path temp = tempFolder();
    try {
      Workspace workspace = null;
      while (workspace == null) {
        workspace = tryTake(temp, freshName(PREFIX));
      }
      createPrivately(workspace.folder);
      sweep(temp, Files.getOwner(workspace.folder));
      return workspace;
    } catch (FileSystemException e) {
      throw new Refusal(
          "Cannot create a scratch folder in "
              + temp
              + ". Name another place with JAVA_OPTS=-Djava.io.tmpdir=DIR.",
          e);
    }
  }

  /** Hadoop's shuffle takes a URI for a file name, so it is lost in a path that needs escaping. */
  private static Path tempFolder() {
    Path chosen = Paths.get(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    URI uri = chosen.toFile().toURI();
    if (uri.getRawPath().equals(uri.getPath()) && !uri.getPath().contains(",")) {
      return chosen;
    }
    String windows = System.getenv("SystemRoot");
    return windows == null ? Paths.get("/tmp") : Paths.get(windows, "Temp");
  }

  public File folder() {
    return folder.toFile();
  }

  /** A name in the folder that nothing else has. */
  public File newFile(String hint) {
    return new File(folder(), freshName(hint + "-"));
  }

  static String freshName(String prefix) {
    return prefix + Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  private static @Nullable Workspace tryTake(Path temp, String name) throws IOException {
    FileLease lease = FileLease.tryAcquire(temp.resolve(name + LOCK));
    return lease == null ? null : new Workspace(temp.resolve(name), lease);
  }

  private static void createPrivately(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectory(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectory(folder);
    }
  }

  private static void sweep(Path temp, UserPrincipal user) {
    String[] locks =
        temp.toFile().list((dir, name) -> name.startsWith(PREFIX) && name.endsWith(LOCK));
    for (String lock : locks == null ? new String[0] : locks) {
      try {
        if (user.equals(Files.getOwner(temp.resolve(lock), LinkOption.NOFOLLOW_LINKS))) {
          Workspace abandoned = tryTake(temp, lock.substring(0, lock.length() - LOCK.length()));
          if (abandoned != null) {
            abandoned.close();
          }
        }
      } catch (IOException ignored) {
        // Its owner has just removed it, or a later run will.
      }
    }
  }

  @Override
  public void close() throws IOException {
    // Hadoop's threads may be tidying up in here too.
    for (int attempt = 0; attempt < 10 && Files.exists(folder); attempt++) {
      FileUtil.fullyDelete(folder());
    }
    lease.close();
  }
}
