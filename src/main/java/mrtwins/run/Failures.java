package mrtwins.run;

import java.io.IOException;
import mrtwins.input.Refusal;
import org.jspecify.annotations.Nullable;

/** Puts a failure into a sentence or two, with the cause and the fix. */
public final class Failures {
  private Failures() {}

  /** A task's refusal of its input stays a refusal. */
  static IOException ofJob(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal) {
        return (Refusal) cause;
      }
    }
    return new Explained("The job failed. " + explain(failure), failure);
  }

  public static int exitCode(Throwable failure) {
    return failure instanceof Refusal ? 2 : 1;
  }

  public static String explain(Throwable failure) {
    if (failure instanceof Refusal || failure instanceof Explained) {
      return String.valueOf(failure.getMessage());
    }
    Throwable root = failure;
    while (root.getCause() != null && root.getCause().getMessage() != null) {
      root = root.getCause();
    }
    String message =
        root.getClass() == IOException.class ? String.valueOf(root.getMessage()) : root.toString();
    if (root instanceof OutOfMemoryError) {
      return "Java ran out of memory. Give it more, for example with JAVA_OPTS=-Xmx2g.";
    }
    if (message.matches(
        "(?s).*(No space|valid local directory|not enough space|quota exceeded).*")) {
      return "A disk is full. Free some space or, if it is the disk of "
          + System.getProperty("java.io.tmpdir")
          + ", name another with JAVA_OPTS=-Djava.io.tmpdir=DIR.";
    }
    return message.split("\\R", 2)[0];
  }

  /** A failure whose message is already what the user should read. */
  public static final class Explained extends IOException {
    public Explained(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }
}
