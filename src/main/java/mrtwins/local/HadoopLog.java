package mrtwins.local;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import mrtwins.run.Failures;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;

/**
 * Hides or shows Hadoop's log. It is also the only place where the local runner says why a job
 * failed.
 */
public final class HadoopLog {
  private static final Map<String, CompletableFuture<Throwable>> FAILURES =
      new ConcurrentHashMap<>();
  private static final Duration LOG_DELAY = Duration.ofSeconds(10);

  private HadoopLog() {}

  public static void install(boolean verbose) {
    Logger root = Logger.getRootLogger();
    root.removeAllAppenders();
    root.setLevel(verbose ? Level.INFO : Level.OFF);
    if (verbose) {
      root.addAppender(
          new ConsoleAppender(
              new PatternLayout("%d %-5p %c{1}: %m%n"), ConsoleAppender.SYSTEM_ERR));
    }
    Logger runner = Logger.getLogger(LocalJobRunner.class.getName());
    runner.removeAllAppenders();
    runner.setLevel(verbose ? Level.INFO : Level.WARN);
    runner.addAppender(new FailureCatcher());
  }

  /** Until the options are known. Left alone, log4j would complain that no one has set it up. */
  public static void hideUnlessShown() {
    Logger root = Logger.getRootLogger();
    if (!root.getAllAppenders().hasMoreElements()) {
      root.setLevel(Level.OFF);
    }
  }

  /** Waits a moment if need be, since the runner marks a job failed before it logs the cause. */
  static Throwable failureOf(String jobId) {
    try {
      return slot(jobId).get(LOG_DELAY.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return Failures.interrupted(e);
    } catch (ExecutionException | TimeoutException e) {
      return new IOException("Hadoop gave no reason; --verbose shows its log.");
    }
  }

  private static CompletableFuture<Throwable> slot(String jobId) {
    return FAILURES.computeIfAbsent(jobId, unused -> new CompletableFuture<>());
  }

  private static final class FailureCatcher extends AppenderSkeleton {
    @Override
    protected void append(LoggingEvent event) {
      if (event.getThrowableInformation() != null) { // Its message is the job's id.
        slot(event.getRenderedMessage()).complete(event.getThrowableInformation().getThrowable());
      }
    }

    @Override
    public boolean requiresLayout() {
      return false;
    }

    @Override
    public void close() {}
  }
}
