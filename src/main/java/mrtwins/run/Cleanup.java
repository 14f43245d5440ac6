package mrtwins.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Closes things, last first, when the run ends: normally, by an error, or by Ctrl-C. */
public final class Cleanup implements Closeable {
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

  public synchronized <T extends Closeable> T add(T resource) throws IOException {
    if (interrupted) {
      resource.close();
      throw new InterruptedIOException("The run was stopped.");
    }
    pending.push(resource);
    return resource;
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
    try {
      closePending();
    } catch (IOException ignored) {
      // The next run removes what is left.
    }
  }
}
