package mrtwins.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The three standard streams. Files and pipes get UTF-8; a terminal gets its own encoding. */
public final class Console {
  public final InputStream in;

  /** For results. Writing to it may throw {@link ReaderGone}. */
  public final OutputStream out;

  public final PrintWriter err;
  public final boolean outIsTerminal;
  public final boolean errIsTerminal;
  private final Charset outCharset;

  /** Each charset is that of a terminal, or null if the stream leads elsewhere. */
  public Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      @Nullable Charset outTerminal,
      @Nullable Charset errTerminal) {
    this.in = in;
    this.out = new BufferedOutputStream(out, 64 << 10);
    this.err =
        new PrintWriter(
            new OutputStreamWriter(err, errTerminal == null ? UTF_8 : errTerminal), true);
    this.outIsTerminal = outTerminal != null;
    this.errIsTerminal = errTerminal != null;
    this.outCharset = outTerminal == null ? UTF_8 : outTerminal;
  }

  public static Console system() {
    return new Console(
        System.in, new StandardOutput(), System.err, terminal("stdout"), terminal("stderr"));
  }

  /** Up to Java 18 the first property is set only for a terminal; later, only the console tells. */
  @SuppressWarnings("SystemConsoleNull") // The JVM options keep it null for a pipe.
  private static @Nullable Charset terminal(String stream) {
    String name = System.getProperty("sun." + stream + ".encoding");
    if (name == null
        && System.getProperty(stream + ".encoding") != null
        && System.console() != null) {
      name = System.getProperty(stream + ".encoding");
    }
    return name == null ? null : Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
  }

  /** Writes to standard output. Users' text must have passed through {@link Display#safe}. */
  public void print(String text) throws IOException {
    out.write(text.getBytes(outCharset));
  }

  public boolean canShow(char c) {
    return outCharset.newEncoder().canEncode(c);
  }

  /** One line on standard error. */
  public void note(String message) {
    err.println(Display.safe(message));
  }
}
