package mrtwins.reference.demos.legacy;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.ChainMapper;

final class ChainThreads extends LegacyDemo {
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
          true,
          new JobConf(false));
    }
    run();
    note("threads: " + THREADS.size());
  }

  private static final Set<Thread> THREADS = Collections.synchronizedSet(new HashSet<>());

  static class Stage extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      THREADS.add(Thread.currentThread());
      output.collect(key, value);
    }
  }
}
