package mrtwins.guard;

import java.io.IOException;

/** Ends this JVM when its standard input does: when its parent closes that, or is killed. */
public final class ParentWatch {
  /** Set on a daemon that must not outlive the run that started it. */
  public static final String PROPERTY = "mrtwins.exit-with-parent";

  private ParentWatch() {}

  public static void start() {
    Thread watcher = new Thread(ParentWatch::exitAtEndOfInput, "parent watch");
    watcher.setDaemon(true);
    watcher.start();
  }

  private static void exitAtEndOfInput() {
    try {
      System.in.read(); // The parent never writes.
    } catch (IOException ignored) {
      // That, too, means the parent is gone.
    }
    System.exit(1);
  }
}
