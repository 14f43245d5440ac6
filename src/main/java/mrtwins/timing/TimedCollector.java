package mrtwins.timing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.jspecify.annotations.Nullable;

/** Hadoop's sort buffer, which lives exactly as long as a map task works. */
public final class TimedCollector<K, V> extends MapTask.MapOutputBuffer<K, V> {
  private final long start = System.currentTimeMillis();
  private @Nullable Configuration task;

  @Override
  public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
    task = context.getJobConf();
    super.init(context);
  }

  @Override
  public void flush() throws IOException, ClassNotFoundException, InterruptedException {
    super.flush();
    TaskTimes.save(requireNonNull(task), start, start);
  }
}
