package mrtwins.output;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The right to a name, held through a lock file. The system frees it when its holder dies, so a
 * free lock file marks the remains of a run that was killed.
 */
public final class FileLease implements Closeable {
  /** Closing any channel to a file drops the whole process's lock, so none is opened twice. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FileLease(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Null if a living run holds it. */
  public static @Nullable FileLease tryAcquire(Path file) throws IOException {
    if (!HELD.add(file)) {
      return null;
    }
    FileLease lease = null;
    try {
      lease = lock(file);
      return lease;
    } finally {
      if (lease == null) {
        HELD.remove(file);
      }
    }
  }

  private static @Nullable FileLease lock(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    boolean held = false;
    try {
      held = channel.tryLock() != null && channel.size() == 0;
      return held ? new FileLease(file, channel) : null;
    } finally {
      if (!held) {
        channel.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (FileChannel closing = channel) {
      Files.deleteIfExists(file);
      // Tells a rival who has just opened the file that its name is gone.
      closing.write(ByteBuffer.allocate(1));
    } catch (IOException diskFull) {
      Files.deleteIfExists(file);
    } finally {
      HELD.remove(file);
    }
  }
}
