package mrtwins.reference.demos.modern;

import java.io.IOException;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;

final class ChainByReference extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    ChainMapper.addMapper(
        job, First.class, Text.class, Text.class, Text.class, Text.class, new Configuration(false));
    ChainMapper.addMapper(
        job,
        Second.class,
        Text.class,
        Text.class,
        Text.class,
        Text.class,
        new Configuration(false));
    run();
  }

  private static final Text SENT = new Text("key");

  static class First extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      context.write(SENT, value);
    }
  }

  static class Second extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      note(key == SENT ? "gets the same object" : "gets a copy");
    }
  }
}
