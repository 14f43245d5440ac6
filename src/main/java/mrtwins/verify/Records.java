package mrtwins.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import mrtwins.console.Display;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;

/** The records of an output file, one at a time, as bytes that no compression has changed. */
abstract class Records implements Closeable {
  private static final int SHOWN_COLUMNS = 160;

  final DataOutputBuffer bytes = new DataOutputBuffer();

  static Records open(Path file, Configuration conf) throws IOException {
    if (isSequenceFile(file, conf)) {
      return new Pairs(new SequenceFile.Reader(conf, SequenceFile.Reader.file(file)), conf);
    }
    InputStream in = file.getFileSystem(conf).open(file);
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
    return new Lines(codec == null ? in : codec.createInputStream(in));
  }

  /** Text may begin with SEQ too, but not with a version byte after it. */
  static boolean isSequenceFile(Path file, Configuration conf) throws IOException {
    try (InputStream in = file.getFileSystem(conf).open(file)) {
      return new String(in.readNBytes(4), StandardCharsets.ISO_8859_1).matches("SEQ[\\x01-\\x06]");
    }
  }

  abstract boolean next() throws IOException;

  abstract String text() throws IOException;

  final String show() throws IOException {
    return Display.clip(text(), SHOWN_COLUMNS);
  }

  /** 128 bits that stand for the current record. */
  final long[] hash() {
    return MurmurHash3.hash128x64(bytes.getData(), 0, bytes.getLength(), 0);
  }

  /** Each with its line end, so that a change to that shows. Other files come in bounded pieces. */
  private static final class Lines extends Records {
    private static final int LONGEST = 1 << 20;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int end;

    Lines(InputStream in) {
      this.in = in;
    }

    @Override
    boolean next() throws IOException {
      bytes.reset();
      boolean ended = false;
      while (!ended && bytes.getLength() < LONGEST && fill()) {
        int start = position;
        int limit = Math.min(end, start + LONGEST - bytes.getLength());
        while (!ended && position < limit) {
          ended = buffer[position++] == '\n';
        }
        bytes.write(buffer, start, position - start);
      }
      return bytes.getLength() > 0;
    }

    private boolean fill() throws IOException {
      if (position == end) {
        position = 0;
        end = in.readNBytes(buffer, 0, buffer.length);
      }
      return end > 0;
    }

    @Override
    String text() {
      boolean ended = bytes.getData()[bytes.getLength() - 1] == '\n';
      return Display.safe(bytes.getData(), 0, bytes.getLength() - (ended ? 1 : 0))
          + (ended ? "" : " (no line end)");
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  /** The simple names of the two classes, then a key and a value as they are serialised. */
  private static final class Pairs extends Records {
    private final SequenceFile.Reader reader;
    private final Configuration conf;
    private final SequenceFile.ValueBytes value;
    private final DataOutputBuffer key = new DataOutputBuffer();
    private final String types;
    private final byte[] typeBytes;
    private int keyStart;

    Pairs(SequenceFile.Reader reader, Configuration conf) {
      this.reader = reader;
      this.conf = conf;
      value = reader.createValueBytes();
      types = Role.withSimpleNames(reader.getKeyClassName() + ", " + reader.getValueClassName());
      typeBytes = types.getBytes(UTF_8);
    }

    @Override
    boolean next() throws IOException {
      key.reset();
      if (reader.nextRaw(key, value) < 0) {
        return false;
      }
      bytes.reset();
      bytes.write(typeBytes);
      WritableUtils.writeVInt(bytes, key.getLength());
      keyStart = bytes.getLength();
      key.writeTo(bytes);
      value.writeUncompressedBytes(bytes);
      return true;
    }

    @Override
    String text() {
      int valueStart = keyStart + key.getLength();
      return Display.safe(
              text(reader.getKeyClass(), keyStart, valueStart)
                  + "\t"
                  + text(reader.getValueClass(), valueStart, bytes.getLength()))
          + " ("
          + types
          + ")";
    }

    /** In hexadecimal where the class cannot read it back, or has nothing to say. */
    private String text(Class<?> type, int from, int to) {
      String hex =
          HexFormat.of().formatHex(bytes.getData(), from, Math.min(to, from + SHOWN_COLUMNS));
      try {
        if (type.getMethod("toString").getDeclaringClass() == Object.class) {
          return hex;
        }
        Writable object =
            type == NullWritable.class
                ? NullWritable.get()
                : (Writable) ReflectionUtils.newInstance(type, conf);
        var in = new DataInputBuffer();
        in.reset(bytes.getData(), from, to - from);
        object.readFields(in);
        return object.toString();
      } catch (IOException | NoSuchMethodException | RuntimeException e) {
        return hex;
      }
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
