package mrtwins.reference.demos.legacy;

import java.io.IOException;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.ChainMapper;

final class ChainByReference extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    ChainMapper.addMapper(
        job,
        First.class,
        Text.class,
        Text.class,
        Text.class,
        Text.class,
        false,
        new JobConf(false));
    ChainMapper.addMapper(
        job,
        Second.class,
        Text.class,
        Text.class,
        Text.class,
        Text.class,
        false,
        new JobConf(false));
    run();
  }

  private static final Text SENT = new Text("key");

  static class First extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(SENT, value);
    }
  }

  static class Second extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      note(key == SENT ? "gets the same object" : "gets a copy");
    }
  }
}
