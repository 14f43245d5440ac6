package mrtwins.console;

import java.io.Closeable;
import java.time.Duration;
import java.util.Locale;

/** One line on standard error that follows a long task, only on a terminal, and then vanishes. */
public final class ProgressBar implements Closeable {
  private static final long QUIET_NANOS = 1_000_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int WIDTH = 30;

  private final Console console;
  private final long start = System.nanoTime();
  private long due = start + QUIET_NANOS;
  private int drawn;

  public ProgressBar(Console console) {
    this.console = console;
  }

  public boolean isDue() {
    return console.errIsTerminal && System.nanoTime() - due >= 0;
  }

  public void show(String label, double fraction) {
    int filled = (int) (fraction * WIDTH);
    String bar = Display.repeat('#', filled) + Display.repeat('-', WIDTH - filled);
    long seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000;
    draw(
        String.format(Locale.ROOT, "%-6s [%s] %3.0f%%  %d s", label, bar, 100 * fraction, seconds));
    due = System.nanoTime() + REDRAW_NANOS;
  }

  /** Uses only a carriage return, which old Windows consoles understand too. */
  private void draw(String line) {
    console.err.print("\r" + line + Display.repeat(' ', drawn - line.length()) + "\r");
    console.err.flush();
    drawn = line.length();
  }

  @Override
  public void close() {
    if (drawn > 0) {
      draw("");
    }
  }
}
