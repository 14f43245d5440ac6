package mrtwins.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TaggedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Compressed files, read whole and strictly. Hadoop's bzip2 reader and the JDK's gzip reader both
 * end without an error on some damaged files.
 */
enum Compression {
  GZIP,
  BZIP2,
  DEFLATE;

  /** Goes by the first bytes or else by the name, so that a misnamed file is refused. */
  static @Nullable Compression of(String fileName, Head head) {
    String name = fileName.toLowerCase(Locale.ROOT);
    if (head.holds("\37\213", 0)) {
      return GZIP;
    }
    if ((head.holds("BZh", 0) && head.holds("1AY&SY", 4)) || name.endsWith(".bz2")) {
      return BZIP2;
    }
    return name.endsWith(".gz") ? GZIP : name.endsWith(".deflate") ? DEFLATE : null;
  }

  /** An error of the disk or the network is passed on as it is, since another try may work. */
  InputStream unpack(String fileName, InputStream stored) throws IOException {
    TaggedInputStream packed = new TaggedInputStream(stored);
    try {
      return new ProxyInputStream(open(new BufferedInputStream(packed, 64 << 10))) {
        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
          try {
            return in.read(bytes, from, length);
          } catch (IOException | IndexOutOfBoundsException e) {
            packed.throwIfCauseOf(e);
            throw damaged(fileName, e);
          }
        }
      };
    } catch (IOException | IndexOutOfBoundsException e) {
      packed.throwIfCauseOf(e);
      throw damaged(fileName, e);
    }
  }

  private InputStream open(InputStream packed) throws IOException {
    if (this == DEFLATE) {
      return new InflaterInputStream(packed);
    }
    return this == GZIP
        ? new GzipCompressorInputStream(packed, true)
        : new BZip2CompressorInputStream(packed, true);
  }

  private Refusal damaged(String fileName, Exception cause) {
    String detail = cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")";
    return new Refusal(
        String.format(
            "%s is cut short, damaged or not %s data%s. Fetch it again or, if it is plain text,"
                + " rename it.",
            fileName, name().toLowerCase(Locale.ROOT), detail),
        cause);
  }
}
