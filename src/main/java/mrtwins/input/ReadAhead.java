package mrtwins.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.util.Daemon;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stream one block ahead on another thread, so that a file is unpacked while it is counted.
 * Hadoop 3.3's commons-io has no such stream.
 */
final class ReadAhead extends InputStream {
  /** Also what is read directly at first, since a small file or a sample repays no thread. */
  static final int BLOCK_BYTES = 1 << 20;

  private final InputStream source;
  private final ExecutorService reader = Executors.newSingleThreadExecutor(Daemon::new);
  private long readDirectly;
  private ByteBuffer block = ByteBuffer.allocate(0);
  private @Nullable Future<ByteBuffer> next;

  ReadAhead(InputStream source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return IOUtils.read(this, one) == 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int from, int wanted) throws IOException {
    if (readDirectly < BLOCK_BYTES) {
      int length = source.read(into, from, wanted);
      readDirectly += Math.max(0, length);
      return length;
    }
    if (!block.hasRemaining()) {
      byte[] spare = next == null ? new byte[BLOCK_BYTES] : block.array();
      block = next == null ? fill(new byte[BLOCK_BYTES]) : await(next);
      next = reader.submit(() -> fill(spare));
    }
    if (!block.hasRemaining()) {
      return -1;
    }
    int length = Math.min(wanted, block.remaining());
    block.get(into, from, length);
    return length;
  }

  private ByteBuffer fill(byte[] bytes) throws IOException {
    return ByteBuffer.wrap(bytes, 0, IOUtils.read(source, bytes));
  }

  /** Behind any read that is under way, whose outcome no longer matters. */
  @Override
  public void close() throws IOException {
    if (next == null) {
      source.close();
    } else if (!reader.isShutdown()) {
      Future<?> closed = reader.submit(this::closeSource);
      reader.shutdown();
      await(closed);
    }
  }

  private boolean closeSource() throws IOException {
    source.close();
    return true;
  }

  private static <T> T await(Future<T> work) throws IOException {
    try {
      return work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      return ExceptionUtils.rethrow(e.getCause());
    }
  }
}
