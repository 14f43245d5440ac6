package mrtwins.output;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** A run's private scratch folder on a cluster. Like {@link Workspace}, it never stays for long. */
public final class RemoteWorkspace implements Closeable {
  private static final String LOCK = ".lock";

  private final FileSystem fs;
  private final Path folder;
  private final RemoteLease lease;

  private RemoteWorkspace(FileSystem fs, Path folder, RemoteLease lease) {
    this.fs = fs;
    this.folder = folder;
    this.lease = lease;
  }

  /** {@code parent} is a folder for this user's scratch folders alone. */
  public static RemoteWorkspace create(Path parent, Workspace local, Configuration conf)
      throws IOException {
    FileSystem fs = parent.getFileSystem(conf);
    fs.mkdirs(parent, new FsPermission((short) 0700));
    for (FileStatus lock : fs.listStatus(parent, path -> path.getName().endsWith(LOCK))) {
      try {
        RemoteWorkspace abandoned =
            tryTake(fs, new Path(parent, lock.getPath().getName().replace(LOCK, "")), local);
        if (abandoned != null) {
          abandoned.close();
        }
      } catch (FileNotFoundException ignored) {
        // Its owner has just removed it.
      }
    }
    return requireNonNull(
        tryTake(fs, fs.makeQualified(new Path(parent, local.folder().getName())), local));
  }

  private static @Nullable RemoteWorkspace tryTake(FileSystem fs, Path folder, Workspace local)
      throws IOException {
    RemoteLease lease = RemoteLease.tryAcquire(fs, folder.suffix(LOCK), local);
    return lease == null ? null : new RemoteWorkspace(fs, folder, lease);
  }

  /** A name in the folder that nothing else has. */
  public Path newPath(String hint) {
    return new Path(folder, Workspace.freshName(hint + "-"));
  }

  @Override
  public void close() throws IOException {
    try (RemoteLease held = lease) {
      fs.delete(folder, true);
    }
  }
}
