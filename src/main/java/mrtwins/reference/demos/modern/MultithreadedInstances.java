package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;

final class MultithreadedInstances extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\nc\n");
    job.setMapperClass(MultithreadedMapper.class);
    MultithreadedMapper.setMapperClass(job, Map.class);
    MultithreadedMapper.setNumberOfThreads(job, 3);
    run();
    note("mappers: " + MAPPERS.get());
  }

  private static final AtomicInteger MAPPERS = new AtomicInteger();

  static class Map extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      MAPPERS.incrementAndGet();
    }
  }
}
