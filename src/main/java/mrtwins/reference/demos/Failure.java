package mrtwins.reference.demos;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.varia.NullAppender;

/** A task's own error, as its log would show it. */
final class Failure extends Exception {
  private static final Map<String, CompletableFuture<Throwable>> LOGGED = new ConcurrentHashMap<>();

  private Failure(String description) {
    super(description);
  }

  /** The local runner tells why a job failed only to its log, with the job's id as the message. */
  static void watchLocalRunner() {
    Logger.getLogger(LocalJobRunner.class)
        .addAppender(
            new NullAppender() {
              @Override
              public void doAppend(LoggingEvent event) {
                if (event.getThrowableInformation() != null) {
                  loggedFor(event.getRenderedMessage())
                      .complete(event.getThrowableInformation().getThrowable());
                }
              }
            });
  }

  private static CompletableFuture<Throwable> loggedFor(String jobId) {
    return LOGGED.computeIfAbsent(jobId, unused -> new CompletableFuture<>());
  }

  static Failure ofLocalJob(JobID id) {
    Throwable logged = loggedFor(id.toString()).join();
    boolean isRunnersWrapper = logged.getClass() == Exception.class && logged.getCause() != null;
    return new Failure(describe(isRunnersWrapper ? logged.getCause() : logged));
  }

  static Failure ofCluster(String... diagnostics) {
    return new Failure(
        firstLine(String.join("\n", diagnostics).trim().replaceFirst("^Error: ", "")));
  }

  static String describe(Throwable error) {
    if (error instanceof Failure) {
      return error.getMessage();
    }
    Throwable root = ExceptionUtils.getRootCause(error);
    boolean saysItAll =
        root == error || error.toString().contains(String.valueOf(root.getMessage()));
    return firstLine(error) + (saysItAll ? "" : ", caused by " + firstLine(root));
  }

  private static String firstLine(Object text) {
    return text.toString().split("\\R", 2)[0].trim();
  }
}
