package mrtwins.command;

import java.nio.charset.Charset;
import mrtwins.input.Decoding;
import mrtwins.input.Refusal;
import picocli.CommandLine.Option;

/** How input bytes become text. */
public final class DecodingOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of files with no byte order mark, such as GBK. Default: UTF-8.")
  private String encoding = "UTF-8";

  @Option(
      names = "--keep-invalid-bytes",
      description = "Pass on bytes that are not text, instead of refusing the file.")
  private boolean keepInvalid;

  public Decoding decoding() throws Refusal {
    try {
      Charset charset = Charset.forName(encoding);
      // Files labelled GB2312 are written by GBK editors, and use its extra characters.
      return new Decoding(
          charset.name().equals("GB2312") ? Charset.forName("GBK") : charset, keepInvalid);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "--encoding "
              + encoding
              + (encoding.equalsIgnoreCase("ANSI")
                  ? " means GBK on Chinese Windows, and windows-1252 on Western. Name one."
                  : " is unknown.")
              + " Common ones are UTF-8, GBK, GB18030, Big5, Shift_JIS, windows-1252"
              + " and UTF-16LE.",
          e);
    }
  }
}
