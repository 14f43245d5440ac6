package mrtwins.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mrtwins.text.Tokenizer;
import mrtwins.text.Utf8;
import org.apache.hadoop.conf.Configuration;

/** Reads a list, such as stop words, as tolerantly as any input. */
public final class SmallFile {
  private static final int MAX_BYTES = 16 << 20;

  private SmallFile() {}

  /** Lists are mostly downloaded as UTF-8, whatever the user's own files are in, so that leads. */
  public static List<String> lines(InputFile file, Decoding inputDecoding, Configuration conf)
      throws IOException {
    try {
      return read(file, Decoding.STRICT_UTF_8, conf);
    } catch (Refusal notUtf8) {
      return read(file, inputDecoding, conf);
    }
  }

  private static List<String> read(InputFile file, Decoding decoding, Configuration conf)
      throws IOException {
    List<String> lines = new ArrayList<>();
    List<Piece> whole = Collections.singletonList(Piece.whole(file));
    try (BlockReader blocks = new BlockReader(whole, decoding, Tokenizer.lines(), conf)) {
      while (blocks.next()) {
        if (blocks.offset() + blocks.length() > MAX_BYTES) {
          throw new Refusal(file.name + " is over the limit of 16 MiB for a list of words.");
        }
        Collections.addAll(
            lines, Utf8.decode(blocks.bytes(), 0, blocks.length()).split("[\r\n]+", 0));
      }
    }
    return lines;
  }
}
