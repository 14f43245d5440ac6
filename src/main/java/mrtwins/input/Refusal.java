package mrtwins.input;

import java.io.IOException;

/** The input or the request cannot be accepted. The message gives the cause and the fix. */
public final class Refusal extends IOException {
  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
