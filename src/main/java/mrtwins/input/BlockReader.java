package mrtwins.input;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import mrtwins.text.Lines;
import mrtwins.text.Tokenizer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads pieces as blocks of whole lines in UTF-8. A line longer than a block is cut, but only where
 * the tokenizer finds the same words.
 */
public final class BlockReader implements Closeable {
  /** The longest stretch with no place to cut: a word or, for some tokenizers, a line. */
  public static final int MAX_UNBROKEN_BYTES = 16 << 20;

  private static final int BLOCK_BYTES = 64 << 10;

  /** With room to see the separator after the longest stretch. */
  private static final int MAX_BLOCK_BYTES = MAX_UNBROKEN_BYTES + 1024;

  private final Iterator<Piece> pieces;
  private final Decoding decoding;
  private final Tokenizer tokenizer;
  private final Configuration conf;
  private byte[] buffer = {};
  private @Nullable CheckedText text;
  private @Nullable TextSource source;
  private @Nullable Piece piece;
  private long bytesOfEarlierPieces;
  private long offset;
  private int length;
  private int filled;

  public BlockReader(
      List<Piece> pieces, Decoding decoding, Tokenizer tokenizer, Configuration conf) {
    this.pieces = pieces.iterator();
    this.decoding = decoding;
    this.tokenizer = tokenizer;
    this.conf = conf;
  }

  /** Moves to the next block, which is never empty. */
  public boolean next() throws IOException {
    while (source == null || !readBlock(source, requireNonNull(text))) {
      close();
      if (!pieces.hasNext()) {
        return false;
      }
      open(pieces.next());
    }
    return true;
  }

  public byte[] bytes() {
    return buffer;
  }

  public int length() {
    return length;
  }

  /** Where the block starts in its file, once that is unpacked. */
  public long offset() {
    return offset;
  }

  /** How many bytes a stretch of the block took in its file. */
  long storedLength(int from, int to) {
    return requireNonNull(source).storedLength(buffer, from, to);
  }

  long storedBytesRead() throws IOException {
    return bytesOfEarlierPieces
        + (source == null ? 0 : source.storedPosition() - requireNonNull(piece).start);
  }

  long invalidBytes() {
    return text == null ? 0 : text.invalidBytes();
  }

  private void open(Piece next) throws IOException {
    piece = next;
    source = TextSource.open(next.file, decoding, conf);
    source.narrowTo(next);
    if (text == null) {
      text = new CheckedText(source, decoding.keepInvalid);
    } else {
      text.switchTo(source);
    }
  }

  private boolean readBlock(TextSource from, CheckedText in) throws IOException {
    filled -= length;
    System.arraycopy(buffer, length, buffer, 0, filled);
    offset = in.offset() - from.storedLength(buffer, 0, filled);
    for (int wanted = filled + BLOCK_BYTES / 2; ; wanted = 2 * filled) {
      wanted = Math.min(Math.max(wanted, BLOCK_BYTES), MAX_BLOCK_BYTES);
      if (wanted + CheckedText.MAX_OVERSHOOT > buffer.length) {
        buffer = Arrays.copyOf(buffer, wanted + CheckedText.MAX_OVERSHOOT);
      }
      filled = in.read(buffer, filled, wanted);
      length = filled < wanted ? filled : lastCut(Math.min(filled, MAX_BLOCK_BYTES));
      if (length > 0 || filled == 0) {
        return length > 0;
      }
      if (wanted == MAX_BLOCK_BYTES) {
        throw tooLong();
      }
    }
  }

  private int lastCut(int end) {
    int known = buffer[end - 1] == '\r' ? end - 1 : end; // Its LF may yet come.
    for (int cut = known; cut > 0; cut--) {
      if (Lines.isEnd(buffer[cut - 1])) {
        return cut;
      }
    }
    return tokenizer.lastBreak(buffer, known);
  }

  private Refusal tooLong() {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "%s has a %s of more than %d MiB at offset %d, which is over the limit. Break it up,"
                + " or leave the file out.",
            requireNonNull(piece).file.name,
            tokenizer.unbrokenUnit(),
            MAX_UNBROKEN_BYTES >> 20,
            offset));
  }

  @Override
  public void close() throws IOException {
    if (source != null) {
      bytesOfEarlierPieces += requireNonNull(piece).length();
      source.close();
      source = null;
    }
  }
}
