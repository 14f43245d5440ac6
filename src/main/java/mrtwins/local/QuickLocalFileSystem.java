package mrtwins.local;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.AccessDeniedException;
import java.util.Arrays;
import mrtwins.input.Locations;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * The local disk with no checksum files and no child processes. Hadoop's own runs {@code chmod} or
 * winutils for every file. Here permissions are left to the user's umask, and the scratch folder is
 * private as a whole.
 */
public final class QuickLocalFileSystem extends LocalFileSystem {
  private static volatile boolean halted;

  public QuickLocalFileSystem() {
    super(new Raw());
  }

  @Override
  public void initialize(URI name, Configuration conf) throws IOException {
    super.initialize(name, conf);
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  /**
   * Puts it in Hadoop's cache of file systems. A setting would travel to a cluster with the job.
   */
  public static void install(Configuration conf) throws IOException {
    Configuration naming = new Configuration(conf);
    naming.setClass("fs.file.impl", QuickLocalFileSystem.class, FileSystem.class);
    FileSystem.getLocal(naming);
  }

  /** So that tasks cannot bring back a folder that is being deleted. */
  static void refuseNewFolders() {
    halted = true;
  }

  static boolean makeFolder(File folder) {
    return (!halted && folder.mkdirs()) || folder.isDirectory();
  }

  /** The same for FileContext, which the distributed cache uses. */
  public static final class ForFileContext extends DelegateToFileSystem {
    public ForFileContext(URI uri, Configuration conf) throws IOException, URISyntaxException {
      super(uri, new Raw(), conf, "file", false);
    }

    @Override
    public boolean isValidName(String name) {
      return true;
    }
  }

  private static final class Raw extends RawLocalFileSystem {
    private static final FsPermission PRIVATE = new FsPermission((short) 0700);
    private static final long BLOCK_BYTES = 32 << 20;

    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    protected boolean mkOneDirWithMode(Path path, File folder, @Nullable FsPermission permission) {
      return makeFolder(folder);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      File file = pathToFile(path);
      if (!file.exists()) {
        throw new FileNotFoundException("File " + path + " does not exist");
      }
      return status(file);
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
      return getFileStatus(path);
    }

    /** Hadoop's drops what it cannot examine, so a file would go uncounted without a word. */
    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
      File folder = pathToFile(path);
      if (!folder.isDirectory()) {
        return new FileStatus[] {getFileStatus(path)};
      }
      File[] entries = folder.listFiles();
      if (entries == null) {
        throw new AccessDeniedException(folder.toString());
      }
      return Arrays.stream(entries).map(Raw::status).toArray(FileStatus[]::new);
    }

    private static FileStatus status(File file) {
      String user = System.getProperty("user.name");
      return new FileStatus(
          file.length(),
          file.isDirectory(),
          1,
          BLOCK_BYTES,
          file.lastModified(),
          0,
          PRIVATE,
          user,
          user,
          Locations.of(file));
    }
  }
}
