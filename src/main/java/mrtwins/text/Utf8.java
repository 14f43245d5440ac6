package mrtwins.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/**
 * UTF-8 to String and back without loss. A byte that is not UTF-8 travels as a lone surrogate, so
 * that kept bytes come out as they went in.
 */
public final class Utf8 {
  private static final int STRAY_BASE = 0xDC00;

  private Utf8() {}

  public static String decode(byte[] bytes, int from, int to) {
    String plain = new String(bytes, from, to - from, UTF_8);
    if (plain.indexOf('\uFFFD') < 0) {
      return plain;
    }
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = CharBuffer.allocate(to - from);
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (STRAY_BASE + (in.get() & 0xFF)));
    }
    return new String(out.array(), 0, out.position());
  }

  public static byte[] encode(String text) {
    byte[] plain = text.getBytes(UTF_8);
    if (Bytes.indexOf(plain, 0, plain.length, '?') == plain.length) {
      return plain; // A lone surrogate would have become a question mark.
    }
    CharsetEncoder encoder = UTF_8.newEncoder();
    CharBuffer in = CharBuffer.wrap(text);
    ByteBuffer out = ByteBuffer.wrap(plain);
    while (encoder.encode(in, out, true).isError()) {
      out.put((byte) in.get());
    }
    return plain;
  }

  /** Whether {@link #decode} made this code point of a byte that is not UTF-8. */
  public static boolean isStray(int codePoint) {
    return (codePoint & ~0xFF) == STRAY_BASE;
  }

  static int length(int codePoint) {
    if (codePoint < 0x80 || isStray(codePoint)) {
      return 1;
    }
    return codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }
}
