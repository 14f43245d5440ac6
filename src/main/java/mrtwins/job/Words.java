package mrtwins.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import mrtwins.text.Tokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;

/** The textbook mapper's tokenizer: the words of one line at a time. */
public final class Words implements Iterable<Text> {
  private final Tokenizer tokenizer;
  private final DataOutputBuffer bytes = new DataOutputBuffer();
  private final Text word = new Text();
  private int[] ends = new int[256];
  private int size;

  public Words(Configuration conf) {
    tokenizer = tokenizerOfTask(conf);
  }

  /** Unchecked, because the legacy {@code configure} may throw nothing else. */
  static Tokenizer tokenizerOfTask(Configuration conf) {
    try {
      return JobSpec.load(conf).tokenizer(StopWords.inTask(conf));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Words in(Text line) throws IOException {
    bytes.reset();
    size = 0;
    tokenizer.words(line.getBytes(), line.getLength(), this::add);
    return this;
  }

  public int size() {
    return size;
  }

  private void add(byte[] text, int from, int to) throws IOException {
    if (size + 1 == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    bytes.write(text, from, to - from);
    ends[++size] = bytes.getLength();
  }

  /** Refills one Text, as Hadoop's own iterators do. */
  @Override
  public Iterator<Text> iterator() {
    return new Iterator<Text>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size;
      }

      @Override
      public Text next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        word.set(bytes.getData(), ends[index], ends[index + 1] - ends[index]);
        index++;
        return word;
      }
    };
  }
}
