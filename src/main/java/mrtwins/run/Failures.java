package mrtwins.run;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mrtwins.input.Refusal;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Puts a failure into a sentence or two, with the cause and the fix. */
public final class Failures {
  private static final Pattern INNERMOST_CAUSE = Pattern.compile("(?s).*\\nCaused by: ([^\\n]*).*");

  private Failures() {}

  /** A task's refusal of its input stays a refusal. */
  static IOException ofJob(Throwable failure) {
    for (Throwable cause : causes(failure)) {
      if (cause instanceof Refusal) {
        return (Refusal) cause;
      }
    }
    return new Explained("The job failed. " + explain(failure), failure);
  }

  /** A well-known cause in its own words; silence or any other in {@code message}. */
  public static IOException orElse(Throwable failure, String message) {
    String advice = advice(failure);
    return new Explained(
        advice == null || advice.startsWith("Nothing answers") ? message : advice, failure);
  }

  public static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new Explained("The run was stopped.", cause);
  }

  public static int exitCode(Throwable failure) {
    return failure instanceof Refusal
            || failure instanceof AccessControlException
            || failure instanceof AccessDeniedException
        ? 2
        : 1;
  }

  public static String explain(Throwable failure) {
    if (failure instanceof Refusal || failure instanceof Explained) {
      return String.valueOf(failure.getMessage());
    }
    String advice = advice(failure);
    if (advice != null) {
      return advice;
    }
    Throwable root = failure;
    for (Throwable cause : causes(failure)) {
      root = cause.getMessage() == null ? root : cause;
    }
    // A cluster's diagnostics are a stack trace in one string.
    String text = INNERMOST_CAUSE.matcher(root.toString()).replaceFirst("$1");
    return text.split("\\R", 2)[0].replaceFirst("^((java.io.IOException|Error): )+", "");
  }

  private static @Nullable String advice(Throwable failure) {
    return KnownErrors.advice(
        causes(failure).stream().map(Throwable::toString).collect(Collectors.joining("\n")));
  }

  private static List<Throwable> causes(Throwable failure) {
    return ExceptionUtils.getThrowableList(failure);
  }

  /** A failure whose message is already what the user should read. */
  public static final class Explained extends IOException {
    public Explained(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }
}
