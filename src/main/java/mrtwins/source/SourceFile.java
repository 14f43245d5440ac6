package mrtwins.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import mrtwins.input.Refusal;
import mrtwins.text.Utf8;

/**
 * One file's text, which turns back into the same bytes. As UTF-8, bytes of any other encoding pass
 * through, so GBK in comments and strings needs no option.
 *
 * @param name as shown to the user
 */
public record SourceFile(Path path, String name, String text, Charset charset) {
  static SourceFile read(Path path, String name, Charset charset) throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    String text =
        charset.equals(UTF_8) ? Utf8.decode(bytes, 0, bytes.length) : new String(bytes, charset);
    SourceFile file = new SourceFile(path, name, text, charset);
    if (!Arrays.equals(file.bytes(), bytes)) {
      throw new Refusal(name + " is not " + charset + " text. Correct --encoding.");
    }
    return file;
  }

  public byte[] bytes() {
    return charset.equals(UTF_8) ? Utf8.encode(text) : text.getBytes(charset);
  }

  public SourceFile with(String newText) {
    return new SourceFile(path, name, newText, charset);
  }

  /** Counting from 1. */
  public int lineAt(int position) {
    return (int) (text.substring(0, position) + ".").lines().count();
  }
}
