package mrtwins.reference.demos.shared;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** Lets a local task interrupt the thread that made this, and holds the task until closed. */
public final class Interrupter implements AutoCloseable {
  private final Thread driver = Thread.currentThread();
  private final CountDownLatch closed = new CountDownLatch(1);

  public void interruptWaitingDriver() throws IOException {
    try {
      while (!isDriverWaiting()) {
        Thread.sleep(1);
      }
      driver.interrupt();
      closed.await();
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  private boolean isDriverWaiting() {
    return Stream.of(driver.getStackTrace())
        .anyMatch(frame -> frame.getMethodName().equals("monitorAndPrintJob"));
  }

  @Override
  public void close() {
    closed.countDown();
  }
}
