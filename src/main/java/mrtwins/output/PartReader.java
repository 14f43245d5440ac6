package mrtwins.output;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import mrtwins.input.InputFile;
import mrtwins.tally.CountSink;
import mrtwins.text.Bytes;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.LineReader;

/** Reads the lines of a part file, and parts each into a word and its count. */
public final class PartReader implements Closeable {
  private static final int BUFFER_BYTES = 16 << 10;

  private final LineReader lines;
  private final boolean counted;
  private final Text line = new Text();
  private int wordLength;
  private long count = 1;

  PartReader(InputFile part, boolean counted, Configuration conf) throws IOException {
    InputStream in = part.path.getFileSystem(conf).open(part.path, BUFFER_BYTES);
    CompressionCodec codec =
        part.name.contains(".") ? new CompressionCodecFactory(conf).getCodec(part.path) : null;
    this.lines = new LineReader(codec == null ? in : codec.createInputStream(in), BUFFER_BYTES);
    this.counted = counted;
  }

  public boolean next() throws IOException {
    if (lines.readLine(line) == 0) {
      return false;
    }
    wordLength = line.getLength();
    if (counted) {
      // From the right, since a word may hold tabs.
      byte[] bytes = line.getBytes();
      count = 0;
      for (long unit = 1; bytes[--wordLength] != '\t'; unit *= 10) {
        count += (bytes[wordLength] - '0') * unit;
      }
    }
    return true;
  }

  public Text line() {
    return line;
  }

  public void passTo(CountSink sink) throws IOException {
    sink.accept(line.getBytes(), 0, wordLength, count);
  }

  public int compareWords(PartReader other) {
    return Bytes.compare(
        line.getBytes(), 0, wordLength, other.line.getBytes(), 0, other.wordLength);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
