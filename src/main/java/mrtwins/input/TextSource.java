package mrtwins.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Pattern;
import mrtwins.text.Bytes;
import mrtwins.text.Utf8;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;

/** An open file: its bytes, unpacked and past any byte order mark, and their encoding. */
final class TextSource implements Closeable {
  /**
   * Encodings in which a line feed can be told from any offset, and no state passes it. The JDK's
   * UTF-32 would drop a byte order mark at the start of each piece.
   */
  private static final Pattern SPLITTABLE =
      Pattern.compile(
          "UTF-(8|16.E)|US-ASCII|GB.*|x-mswin-936|Big5.*|EUC-.*|Shift_JIS|windows-(31j|125.)"
              + "|ISO-8859-.*|KOI8-.");

  /** More than a block of bzip2, whose checksum comes after its text. */
  private static final int DAMAGE_SEARCH_BYTES = 8 << 20;

  private static final int SCAN_BYTES = 4096;

  private final InputFile file;
  private final FSDataInputStream stored;
  private final boolean packed;
  private final Head head;
  private final boolean marked;
  final Charset charset;
  private InputStream bytes;
  private long start;

  static TextSource open(InputFile file, Decoding decoding, Configuration conf) throws IOException {
    FSDataInputStream stored = file.open(conf);
    try {
      return new TextSource(file, stored, decoding);
    } catch (IOException | RuntimeException e) {
      stored.close();
      throw e;
    }
  }

  static boolean isSplittable(InputFile file, Decoding decoding, Configuration conf)
      throws IOException {
    try (TextSource source = open(file, decoding, conf)) {
      return !source.packed && SPLITTABLE.matcher(source.charset.name()).matches();
    }
  }

  private TextSource(InputFile file, FSDataInputStream stored, Decoding decoding)
      throws IOException {
    this.file = file;
    this.stored = stored;
    PushbackInputStream in = new PushbackInputStream(stored, Head.BYTES);
    Compression compression = Compression.of(file.name, Head.peek(in));
    packed = compression != null;
    if (compression != null) {
      in = new PushbackInputStream(new ReadAhead(compression.unpack(file.name, in)), Head.BYTES);
    }
    bytes = in;
    head = Head.peek(in);
    if (head.otherFormat() != null && !decoding.keepInvalid) {
      throw new Refusal(file.name + " is not text, but " + head.otherFormat() + ".");
    }
    ByteOrderMark mark = head.byteOrderMark();
    marked = mark != null;
    charset = mark == null ? decoding.charset : Charset.forName(mark.getCharsetName());
    start = mark == null ? 0 : in.skip(mark.length());
    if (charset.name().matches("UTF-(16|32)") && file.length > 0) {
      throw new Refusal(
          String.format(
              "%s has no byte order mark. Name the order: --encoding %2$sLE or %2$sBE.",
              file.name, charset));
    }
  }

  /** Narrows the bytes to the lines that start within a piece. */
  @SuppressWarnings("deprecation") // Hadoop 3.3's commons-io has no builder.
  void narrowTo(Piece piece) throws IOException {
    if (piece.length() == file.length) {
      return;
    }
    if (piece.start > 0) {
      start = lineStart(piece.start, piece.end);
    }
    long end = piece.start > 0 && start >= piece.end ? start : lineStart(piece.end, file.length);
    stored.seek(start);
    bytes = new BoundedInputStream(stored, Math.max(0, end - start));
  }

  /** The first offset from {@code from} on that follows a line feed, or else {@code limit}. */
  private long lineStart(long from, long limit) throws IOException {
    byte[] window = new byte[SCAN_BYTES];
    byte[] lineFeed = "\n".getBytes(charset);
    int unit = lineFeed.length;
    long first = (from - 1) / unit * unit;
    stored.seek(first);
    for (long at = first; at < limit; at += window.length) {
      int length = IOUtils.read(stored, window) / unit * unit;
      for (int hit = Bytes.indexOf(window, 0, length, '\n');
          hit < length;
          hit = Bytes.indexOf(window, hit + 1, length, '\n')) {
        int end = hit / unit * unit + unit; // In UTF-16, the byte may be half of another character.
        if (Bytes.compare(window, end - unit, end, lineFeed, 0, unit) == 0) {
          return Math.min(limit, at + end);
        }
      }
    }
    return limit;
  }

  InputStream bytes() {
    return bytes;
  }

  /** Where {@link #bytes} begin in the unpacked file. */
  long start() {
    return start;
  }

  long storedPosition() throws IOException {
    return stored.getPos();
  }

  /** How many bytes a stretch of UTF-8 took in this file. */
  long storedLength(byte[] text, int from, int to) {
    return charset.equals(UTF_8) || !charset.canEncode()
        ? to - from
        : Utf8.decode(text, from, to).getBytes(charset).length;
  }

  Refusal refuseByte(long offset, int value) throws IOException {
    if (packed) {
      IOUtils.skip(bytes, DAMAGE_SEARCH_BYTES); // Damage, if that is the cause, shows up here.
    }
    String fix =
        marked
            ? "Its byte order mark names that encoding, so the file is mixed or damaged"
            : "If it is text, name its encoding (" + head.likelyEncodings(charset) + ")";
    return new Refusal(
        String.format(
            Locale.ROOT,
            "%s is not %s text: %s at offset %d. %s; to take such bytes as they are, add"
                + " --keep-invalid-bytes.",
            file.name,
            charset,
            value == 0 ? "NUL byte" : String.format("byte 0x%02X", value & 0xFF),
            offset,
            fix));
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
