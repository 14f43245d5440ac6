package micro;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.text.TextRules;
import mrtwins.text.Tokenizer;
import mrtwins.text.TokenizerName;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One of the texts that {@code bench micro} was given, in the forms that benchmarks start from. */
@State(Scope.Benchmark)
public class Sample {
  /** A file in the folder that {@code bench micro} prepares. */
  @Param("0")
  public String text;

  Path file;
  byte[] bytes;
  long words;

  @Setup
  public void read() throws IOException {
    file = Path.of(System.getProperty("mrtwins.texts"), text);
    bytes = Files.readAllBytes(file);
    whitespace().words(bytes, bytes.length, (word, from, to) -> words++);
  }

  static Tokenizer whitespace() {
    return Tokenizer.of(TextRules.plain(TokenizerName.WHITESPACE), List.of());
  }
}
