package mrtwins.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** How to read files that have no byte order mark, and what to do with bytes that are no text. */
public final class Decoding {
  public static final Decoding STRICT_UTF_8 = new Decoding(UTF_8, false);

  public final Charset charset;
  public final boolean keepInvalid;

  public Decoding(Charset charset, boolean keepInvalid) {
    this.charset = charset;
    this.keepInvalid = keepInvalid;
  }
}
