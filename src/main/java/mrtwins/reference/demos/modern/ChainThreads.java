package mrtwins.reference.demos.modern;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;

final class ChainThreads extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    for (int stage = 0; stage < 2; stage++) {
      ChainMapper.addMapper(
          job,
          Stage.class,
          Text.class,
          Text.class,
          Text.class,
          Text.class,
          new Configuration(false));
    }
    run();
    note("threads: " + THREADS.size());
  }

  private static final Set<Thread> THREADS = Collections.synchronizedSet(new HashSet<>());

  static class Stage extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      THREADS.add(Thread.currentThread());
      context.write(key, value);
    }
  }
}
