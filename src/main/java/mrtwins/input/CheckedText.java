package mrtwins.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import mrtwins.text.Bytes;
import org.apache.commons.io.IOUtils;

/**
 * A source's bytes as UTF-8, with every byte checked. InputStreamReader would do the decoding, but
 * can neither tell the offset of a bad byte nor pass one through.
 */
final class CheckedText {
  private static final int READ_BYTES = 32 << 10;

  /** Pure ASCII needs no decoder, so its stretches are kept short. */
  private static final int STRETCH_CHARS = 512;

  /** One byte of any encoding gives at most two characters of three bytes. */
  static final int MAX_OVERSHOOT = 6 * READ_BYTES;

  private final boolean keepInvalid;
  private final ByteBuffer raw = ByteBuffer.allocate(READ_BYTES);
  private final CharBuffer chars = CharBuffer.allocate(STRETCH_CHARS);
  private ByteBuffer text = ByteBuffer.allocate(0);
  private TextSource source;
  private CharsetDecoder decoder;
  private long rawOffset;
  private boolean ended;
  private long invalidBytes;

  CheckedText(TextSource first, boolean keepInvalid) {
    this.keepInvalid = keepInvalid;
    switchTo(first);
  }

  /** Reuses the buffers, which would cost more than a small file does. */
  final void switchTo(TextSource next) {
    source = next;
    decoder = next.charset.newDecoder();
    rawOffset = next.start();
    ended = false;
    raw.clear();
  }

  /**
   * Reads whole characters until {@code wanted} is reached or passed, unless the text ends first,
   * and gives the index after the last one.
   */
  int read(byte[] into, int from, int wanted) throws IOException {
    text = ByteBuffer.wrap(into, from, into.length - from);
    while (text.position() < wanted && !ended) {
      readMore();
    }
    return text.position();
  }

  /** Where the next character lies in the unpacked file. */
  long offset() {
    return rawOffset;
  }

  long invalidBytes() {
    return invalidBytes;
  }

  private void readMore() throws IOException {
    int wanted = raw.remaining();
    int got = IOUtils.read(source.bytes(), raw.array(), raw.position(), wanted);
    ended = got < wanted;
    raw.limit(raw.position() + got).position(0);
    while (true) {
      CoderResult problem = decodeUpToProblem();
      if (!problem.isError()) {
        break;
      }
      invalid(rawOffset + raw.position(), raw.get(raw.position()), problem.length());
      for (int i = 0; i < problem.length(); i++) {
        text.put(raw.get());
      }
    }
    rawOffset += raw.position();
    raw.compact();
  }

  private CoderResult decodeUpToProblem() throws IOException {
    boolean utf8 = source.charset.equals(UTF_8);
    CoderResult result;
    do {
      if (utf8) {
        passOn(raw.position(), Bytes.skipPlainAscii(raw.array(), raw.position(), raw.limit()));
      }
      int rawFrom = raw.position();
      int textFrom = text.position();
      chars.clear();
      result = decoder.decode(raw, chars, ended);
      if (utf8) {
        passOn(rawFrom, raw.position());
      } else {
        text.put(new String(chars.array(), 0, chars.position()).getBytes(UTF_8));
      }
      checkForNul(textFrom, rawOffset + rawFrom);
    } while (result.isOverflow());
    return result;
  }

  private void passOn(int from, int to) {
    text.put(raw.array(), from, to - from);
    raw.position(to);
  }

  /** NUL is valid in every encoding, but marks a binary file or a wrong encoding. */
  private void checkForNul(int from, long offset) throws IOException {
    byte[] bytes = text.array();
    int to = text.position();
    for (int at = Bytes.indexOf(bytes, from, to, '\0');
        at < to;
        at = Bytes.indexOf(bytes, at + 1, to, '\0')) {
      invalid(keepInvalid ? 0 : offset + source.storedLength(bytes, from, at), 0, 1);
    }
  }

  private void invalid(long offset, int value, int length) throws IOException {
    if (!keepInvalid) {
      throw source.refuseByte(offset, value);
    }
    invalidBytes += length;
  }
}
