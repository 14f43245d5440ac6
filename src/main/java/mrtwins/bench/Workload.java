package mrtwins.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import mrtwins.console.Display;
import mrtwins.generate.Generator;
import mrtwins.generate.Recipe;
import mrtwins.input.BlockReader;
import mrtwins.input.Decoding;
import mrtwins.input.InputFile;
import mrtwins.input.Inputs;
import mrtwins.input.Piece;
import mrtwins.input.SplitPlanner;
import mrtwins.run.Session;
import mrtwins.text.Lines;
import mrtwins.text.TextRules;
import mrtwins.text.Tokenizer;
import mrtwins.text.TokenizerName;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;

/**
 * One input of a benchmark, where tasks can read it.
 *
 * @param identity changes when the input does, so that old samples are not mixed with new ones
 */
public record Workload(String name, Inputs inputs, Decoding decoding, String identity) {
  private static final int STRATA = 32;

  /** The user's files; if larger than {@code sampleBytes}, lines from all over them. */
  public static Workload of(String name, Decoding decoding, long sampleBytes, Session session)
      throws IOException {
    Inputs whole = session.locate(List.of(name));
    StringBuilder stamps = new StringBuilder();
    for (InputFile file : whole.files) {
      stamps
          .append(file.length)
          .append(' ')
          .append(
              file.path.getFileSystem(session.conf).getFileStatus(file.path).getModificationTime())
          .append('\n');
    }
    String version = DigestUtils.sha256Hex(stamps.toString()).substring(0, 8);
    String size =
        Display.size((double) whole.bytes())
            + " in "
            + Display.amount(whole.files.size(), "file")
            + " (version "
            + version
            + ")";
    if (whole.bytes() <= sampleBytes) {
      return new Workload(name, session.storage.reachable(whole), decoding, size);
    }
    File sample = session.workspace.newFile("sample");
    writeSample(whole, decoding, sampleBytes, sample, session.conf);
    return ofScratchFile(
        name,
        sample,
        new Decoding(UTF_8, decoding.keepInvalid),
        "a sample of " + Display.size((double) sample.length()) + " from " + size,
        session);
  }

  public static Workload generated(Recipe recipe, long size, Session session) throws IOException {
    File text = session.workspace.newFile("generated");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(text.toPath()))) {
      new Generator(recipe).write(size, out);
    }
    return ofScratchFile(
        "generated",
        text,
        Decoding.STRICT_UTF_8,
        Display.size((double) size) + " from " + recipe,
        session);
  }

  private static Workload ofScratchFile(
      String name, File file, Decoding decoding, String identity, Session session)
      throws IOException {
    return new Workload(name, session.find(List.of("file:" + file)), decoding, identity);
  }

  /** As UTF-8. Each piece gives its first lines, until the sample has its share of all so far. */
  static void writeSample(
      Inputs inputs, Decoding decoding, long bytes, File file, Configuration conf)
      throws IOException {
    Tokenizer anyWords = Tokenizer.of(TextRules.plain(TokenizerName.WORDS), List.of());
    long passed = 0;
    long written = 0;
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file.toPath()))) {
      for (Piece piece :
          SplitPlanner.cut(inputs.files, inputs.bytes() / STRATA + 1, decoding, conf)) {
        passed += piece.length();
        long due = (long) ((double) bytes * passed / inputs.bytes());
        try (BlockReader blocks = new BlockReader(List.of(piece), decoding, anyWords, conf)) {
          while (written < due && blocks.next()) {
            int end =
                Lines.end(
                    blocks.bytes(),
                    (int) Math.min(blocks.length(), due - written) - 1,
                    blocks.length());
            out.write(blocks.bytes(), 0, end);
            out.write('\n');
            written += end + 1;
          }
        }
      }
    }
  }
}
