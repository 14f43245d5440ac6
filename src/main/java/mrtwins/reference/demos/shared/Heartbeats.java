package mrtwins.reference.demos.shared;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;

/** A task sends its counters only after a sign of progress, so each new value is one such sign. */
public final class Heartbeats {
  private static final int STEPS = 100;
  private static final int ENOUGH = 6;
  private static volatile boolean heard;

  public enum Work {
    STEPS_DONE
  }

  private Heartbeats() {}

  /** In the task: one long call that counts as it goes. */
  public static void work(Runnable countStep) throws IOException {
    try {
      for (int step = 0; step < STEPS && !heard; step++) {
        countStep.run();
        Thread.sleep(20);
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  /** In the driver. A task also reports as it starts and ends, so a few values prove nothing. */
  public static boolean heard(Callable<Boolean> isComplete, Callable<Long> counter)
      throws Exception {
    Set<Long> values = new HashSet<>();
    while (!isComplete.call()) {
      values.add(counter.call());
      heard = values.size() >= ENOUGH;
      Thread.sleep(10);
    }
    return heard;
  }
}
