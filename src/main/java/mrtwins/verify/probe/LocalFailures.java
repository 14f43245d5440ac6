package mrtwins.verify.probe;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Why local jobs failed, which the runner tells only its log. */
final class LocalFailures extends AppenderSkeleton {
  private static final Map<String, String> BY_JOB = new ConcurrentHashMap<>();

  static void install() {
    Logger.getLogger(LocalJobRunner.class).addAppender(new LocalFailures());
  }

  static Optional<String> of(String jobId) {
    return Optional.ofNullable(BY_JOB.get(jobId));
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      Throwable cause = ExceptionUtils.getRootCause(event.getThrowableInformation().getThrowable());
      String place =
          Stream.of(cause.getStackTrace())
              .filter(
                  frame ->
                      !frame.getClassName().matches("(java|jdk|sun|org\\.apache\\.hadoop)\\..*"))
              .findFirst()
              .map(frame -> " at " + frame)
              .orElse("");
      BY_JOB.put(event.getRenderedMessage(), cause + place);
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {}
}
