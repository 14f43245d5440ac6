package mrtwins.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/** Closes things, last first, when the run ends: normally, by an error, or by Ctrl-C. */
public final class Cleanup implements Closeable {
  /** A cluster that does not answer must not keep Ctrl-C from working. */
  private static final Duration SIGNAL_PATIENCE = Duration.ofSeconds(25);

  private static volatile boolean interrupted;

  private final Deque<Closeable> pending = new ArrayDeque<>();
  private final Thread hook;

  /** {@code onSignal} runs first if a signal ends the process. */
  public Cleanup(Runnable onSignal) {
    hook = new Thread(() -> closeOnSignal(onSignal));
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Whether a signal is ending the process, so that errors are only its echo. */
  public static boolean wasInterrupted() {
    return interrupted;
  }

  public <T extends Closeable> T add(T resource) throws IOException {
    return open(() -> resource);
  }

  /** A signal waits for the opening to end, so that what it made is closed too. */
  public synchronized <T extends Closeable> T open(Opening<T> opening) throws IOException {
    T resource = opening.open();
    pending.push(resource);
    if (interrupted) {
      closePending();
      throw new InterruptedIOException("The run was stopped.");
    }
    return resource;
  }

  /** Makes something that must be closed. */
  public interface Opening<T> {
    T open() throws IOException;
  }

  @Override
  public void close() throws IOException {
    closePending();
    if (!interrupted) {
      Runtime.getRuntime().removeShutdownHook(hook);
    }
  }

  private synchronized void closePending() throws IOException {
    IOException first = null;
    while (!pending.isEmpty()) {
      try {
        pending.pop().close();
      } catch (IOException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private void closeOnSignal(Runnable onSignal) {
    interrupted = true;
    onSignal.run();
    Thread closer = new Thread(this::closeQuietly);
    closer.start();
    try {
      closer.join(SIGNAL_PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void closeQuietly() {
    try {
      closePending();
    } catch (IOException ignored) {
      // The next run removes what is left.
    }
  }
}
