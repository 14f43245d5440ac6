package mrtwins.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import mrtwins.text.Lines;
import mrtwins.text.Tokenizer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.conf.Configuration;

/**
 * The block reader on arbitrary bytes, cut into arbitrary pieces, against the JDK's own decoder.
 */
class BlockReaderTest {
  private static final List<String> FRAGMENTS =
      List.of(
          "a",
          " ",
          "\n",
          "\r\n",
          "\r",
          "é",
          "中文",
          "😀",
          "\n\uFEFF", // As where one file was appended to another.
          "上ੁ一ੁ", // In UTF-16, these have the bytes of a line feed.
          "plain ASCII, long enough for the quick path to take it",
          "x".repeat(5000));

  @Property(tries = 150, seed = "1")
  void keptBytesComeOutAsTheyWentIn(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] bytes = damaged(text(random).getBytes(UTF_8), random, random.nextInt(20));

    assertThat(read(bytes, new Decoding(UTF_8, true), random)).isEqualTo(bytes);
  }

  @Property(tries = 300, seed = "2")
  void decodesOrRefusesAtTheFirstBadByte(@ForAll long seed, @ForAll("charsets") Charset charset)
      throws IOException {
    Random random = new Random(seed);
    byte[] bytes = damaged(text(random).getBytes(charset), random, random.nextInt(2));
    Decoding strict = new Decoding(charset, false);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    boolean invalid = charset.newDecoder().decode(in, out, true).isError();
    String decoded = out.flip().toString();

    if (invalid || decoded.contains("\0")) {
      int offset =
          decoded.contains("\0")
              ? decoded.substring(0, decoded.indexOf(0)).getBytes(charset).length
              : in.position();
      assertThatThrownBy(() -> read(bytes, strict, random))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("at offset " + offset + ".");
    } else {
      assertThat(read(bytes, strict, random)).isEqualTo(decoded.getBytes(UTF_8));
    }
  }

  @Provide
  Arbitrary<Charset> charsets() {
    return Arbitraries.of("UTF-8", "GB18030", "UTF-16LE", "UTF-16BE", "UTF-32BE")
        .map(Charset::forName);
  }

  private static String text(Random random) {
    return "text at the start, so that no bytes pass for a signature\n"
        + random
            .ints(random.nextInt(400), 0, FRAGMENTS.size())
            .mapToObj(FRAGMENTS::get)
            .collect(Collectors.joining())
        + "end";
  }

  private static byte[] damaged(byte[] bytes, Random random, int places) {
    for (int i = 0; i < places; i++) {
      bytes[random.nextInt(16, bytes.length)] =
          (byte) (random.nextInt(4) == 0 ? 0 : random.nextInt(0x80, 0x100));
    }
    return bytes;
  }

  private static byte[] read(byte[] bytes, Decoding decoding, Random random) throws IOException {
    Path file = Files.write(Files.createTempFile("blocks", ""), bytes);
    try {
      InputFile input =
          new InputFile("fuzz", new org.apache.hadoop.fs.Path(file.toUri()), bytes.length);
      Configuration conf = new Configuration(false);
      List<Piece> pieces =
          SplitPlanner.cut(
              List.of(input), 1 + bytes.length / random.nextInt(1, 30), decoding, conf);
      long stored = 0;
      var all = new ByteArrayOutputStream();
      try (BlockReader blocks = new BlockReader(pieces, decoding, Tokenizer.lines(), conf)) {
        while (blocks.next()) {
          assertThat(all.size() == 0 || Lines.isEnd(all.toByteArray()[all.size() - 1]))
              .as("a block starts a line")
              .isTrue();
          if (!decoding.keepInvalid) {
            assertThat(blocks.offset()).isEqualTo(stored);
            stored +=
                new String(blocks.bytes(), 0, blocks.length(), UTF_8)
                    .getBytes(decoding.charset)
                    .length;
          }
          all.write(blocks.bytes(), 0, blocks.length());
        }
      }
      return all.toByteArray();
    } finally {
      Files.delete(file);
    }
  }
}
