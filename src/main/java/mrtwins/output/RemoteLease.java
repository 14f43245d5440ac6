package mrtwins.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/**
 * The right to a name in HDFS, held by keeping a file open. HDFS lets a dead writer's hold lapse
 * after a minute. The file names its holder's scratch folder, so the same machine knows at once.
 */
public final class RemoteLease implements Closeable {
  private final FileSystem fs;
  private final Path file;
  private final FSDataOutputStream open;

  private RemoteLease(FileSystem fs, Path file, FSDataOutputStream open) {
    this.fs = fs;
    this.file = file;
    this.open = open;
  }

  /** Null if a living run holds it. */
  public static @Nullable RemoteLease tryAcquire(FileSystem fs, Path file, Workspace holder)
      throws IOException {
    if (fs.exists(file)) {
      if (!isAbandoned(fs, file)) {
        return null;
      }
      fs.delete(file, false);
    }
    RemoteLease lease;
    try {
      lease = new RemoteLease(fs, file, fs.create(file, false));
    } catch (FileAlreadyExistsException rivalWasQuicker) {
      return null;
    }
    try {
      lease.open.write((thisMachine() + holder.folder()).getBytes(UTF_8));
      lease.open.hflush();
      return lease;
    } catch (IOException e) {
      lease.close();
      throw e;
    }
  }

  private static boolean isAbandoned(FileSystem fs, Path file) throws IOException {
    try (InputStream in = fs.open(file)) {
      String holder = IOUtils.toString(in, UTF_8);
      if (holder.startsWith(thisMachine())) {
        return !new File(holder.substring(thisMachine().length())).exists();
      }
    }
    try {
      fs.append(file).close();
      return true;
    } catch (RemoteException e) {
      return e.getClassName().endsWith("RecoveryInProgressException");
    } catch (UnsupportedOperationException noLeases) {
      return false;
    }
  }

  private static String thisMachine() throws IOException {
    return System.getProperty("user.name") + "@" + InetAddress.getLocalHost().getHostName() + "\n";
  }

  @Override
  public void close() throws IOException {
    try {
      fs.delete(file, false);
    } finally {
      org.apache.hadoop.io.IOUtils.closeStream(open); // It complains that its file is gone.
    }
  }
}
