package mrtwins.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Making and reading the files of a test. */
public final class Disk {
  private Disk() {}

  public static Path write(Path file, Object... pieces) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes(pieces));
  }

  /** A string is UTF-8, a number one byte, and an array itself. */
  public static byte[] bytes(Object... pieces) {
    var out = new ByteArrayOutputStream();
    for (Object piece : pieces) {
      if (piece instanceof Integer value) {
        out.write(value);
      } else {
        out.writeBytes(piece instanceof byte[] array ? array : piece.toString().getBytes(UTF_8));
      }
    }
    return out.toByteArray();
  }

  public static byte[] encoded(String text, String charset) {
    return text.getBytes(Charset.forName(charset));
  }

  public static byte[] gzip(String text) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes(text));
    }
    return packed.toByteArray();
  }

  public static byte[] bzip2(String text) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new BZip2CompressorOutputStream(packed, 1)) {
      out.write(bytes(text));
    }
    return packed.toByteArray();
  }

  public static List<String> names(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
  }

  /** The text of each part file, in name order. */
  public static List<String> parts(Path folder) throws IOException {
    List<String> parts = new ArrayList<>();
    for (String name : names(folder)) {
      if (name.startsWith("part-")) {
        parts.add(Files.readString(folder.resolve(name)));
      }
    }
    return parts;
  }

  /** Every file and folder below, with each file's bytes. */
  public static Map<Path, String> snapshot(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> entries = Files.walk(folder)) {
      for (Path entry : entries.toList()) {
        contents.put(entry, Files.isRegularFile(entry) ? Files.readString(entry, ISO_8859_1) : "");
      }
    }
    return contents;
  }
}
