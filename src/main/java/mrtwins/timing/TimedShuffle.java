package mrtwins.timing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.jspecify.annotations.Nullable;

/** Hadoop's shuffle, which a reduce task opens first and closes last. */
public final class TimedShuffle<K, V> extends Shuffle<K, V> {
  private final long start = System.currentTimeMillis();
  private long shuffleEnd;
  private @Nullable Configuration task;

  @Override
  @SuppressWarnings("rawtypes") // As Shuffle declares it.
  public void init(ShuffleConsumerPlugin.Context context) {
    task = context.getJobConf();
    super.init(context);
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    RawKeyValueIterator merged = super.run();
    shuffleEnd = System.currentTimeMillis();
    return merged;
  }

  @Override
  public void close() {
    super.close();
    try {
      TaskTimes.save(requireNonNull(task), start, shuffleEnd);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
