package mrtwins.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import mrtwins.shuffle.Emitter;
import mrtwins.tally.CountSink;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Formats totals as TextOutputFormat would, and passes them on many lines at a time. */
public final class LineBlocks implements CountSink {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int MAX_DIGITS = 19;

  private final byte @Nullable [] separator;
  private final Emitter<Text, NullWritable> output;
  private final Text record = new Text();
  private byte[] block = new byte[BLOCK_BYTES];
  private int size;

  /** With no separator, lines carry no count. */
  public LineBlocks(@Nullable String separator, Emitter<Text, NullWritable> output) {
    this.separator = separator == null ? null : separator.getBytes(UTF_8);
    this.output = output;
  }

  public static LineBlocks writingTo(OutputStream out, @Nullable String separator) {
    return new LineBlocks(
        separator,
        (lines, nothing) -> {
          out.write(lines.getBytes(), 0, lines.getLength());
          out.write('\n');
        });
  }

  @Override
  public void accept(byte[] word, int from, int to, long count) throws IOException {
    int longest = to - from + (separator == null ? 0 : separator.length + MAX_DIGITS) + 1;
    if (size + longest > block.length) {
      flush();
      block = longest > block.length ? new byte[longest] : block;
    }
    append(word, from, to);
    if (separator != null) {
      append(separator, 0, separator.length);
      appendNumber(count);
    }
    block[size++] = '\n';
  }

  public void flush() throws IOException {
    if (size > 0) {
      record.set(block, 0, size - 1); // The output format ends the last line.
      output.emit(record, NullWritable.get());
      size = 0;
    }
  }

  private void append(byte[] bytes, int from, int to) {
    System.arraycopy(bytes, from, block, size, to - from);
    size += to - from;
  }

  private void appendNumber(long number) {
    for (long rest = number; rest > 0; rest /= 10) {
      size++;
    }
    int at = size;
    for (long rest = number; rest > 0; rest /= 10) {
      block[--at] = (byte) ('0' + rest % 10);
    }
  }
}
