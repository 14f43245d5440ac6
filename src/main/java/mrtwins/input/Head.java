package mrtwins.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The first bytes of a file, and what they say of the rest. */
final class Head {
  static final int BYTES = 512;

  // UTF-32LE's mark begins with UTF-16LE's, so it comes first.
  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8,
    ByteOrderMark.UTF_32LE,
    ByteOrderMark.UTF_32BE,
    ByteOrderMark.UTF_16LE,
    ByteOrderMark.UTF_16BE,
    new ByteOrderMark("GB18030", 0x84, 0x31, 0x95, 0x33)
  };

  private static final String[][] OTHER_FORMATS = {
    {"PK\3\4", "a zip archive or an Office document. Unpack it, or save it as plain text"},
    {"\320\317\21\340", "an Office document. Save it as plain text"},
    {"%PDF-", "a PDF document. Save it as plain text"},
    {"\3757zXZ", "compressed with xz. Unpack it first"},
    {"(\265/\375", "compressed with zstd. Unpack it first"},
    {"7z\274\257", "a 7z archive. Unpack it first"},
    {"Rar!\32", "a RAR archive. Unpack it first"},
    {"\211PNG", "an image. Name only the text files"},
    {"\377\330\377", "an image. Name only the text files"},
    {"SEQ\6", "a SequenceFile. Turn it into text with hadoop fs -text"},
    {"PAR1\25", "a Parquet file. Export it as text"}
  };
  private static final int TAR_SIGNATURE_AT = 257;

  // As Latin-1, a character is a byte.
  private final String bytes;

  private Head(String bytes) {
    this.bytes = bytes;
  }

  /** Looks at the stream's next bytes, and puts them back. */
  static Head peek(PushbackInputStream in) throws IOException {
    byte[] bytes = new byte[BYTES];
    int length = IOUtils.read(in, bytes);
    in.unread(bytes, 0, length);
    return new Head(new String(bytes, 0, length, ISO_8859_1));
  }

  boolean holds(String signature, int at) {
    return bytes.startsWith(signature, at);
  }

  @Nullable ByteOrderMark byteOrderMark() {
    for (ByteOrderMark mark : MARKS) {
      if (holds(new String(mark.getBytes(), ISO_8859_1), 0)) {
        return mark;
      }
    }
    return null;
  }

  /** What the file is and what to do about it, if it is of a well-known kind that is no text. */
  @Nullable String otherFormat() {
    for (String[] format : OTHER_FORMATS) {
      if (holds(format[0], 0)) {
        return format[1];
      }
    }
    return holds("ustar\0", TAR_SIGNATURE_AT) || holds("ustar  \0", TAR_SIGNATURE_AT)
        ? "a tar archive. Unpack it first"
        : null;
  }

  /** Encodings worth trying for a file that could not be read. */
  String likelyEncodings(Charset tried) {
    int nul = bytes.indexOf('\0');
    if (nul >= 0) {
      return "its NUL bytes suggest --encoding " + (nul % 2 == 1 ? "UTF-16LE" : "UTF-16BE");
    }
    return tried.name().equals("GBK")
        ? "--encoding GB18030 has rarer characters, and MS936 the euro sign that Windows saves as 0x80"
        : "--encoding GBK for Chinese Windows, windows-1252 for Western";
  }
}
