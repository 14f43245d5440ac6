package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;

final class ChainDeclaredTypes extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    ChainMapper.addMapper(
        job,
        PassOn.class,
        Object.class,
        Object.class,
        Object.class,
        Object.class,
        new Configuration(false));
    ChainMapper.addMapper(
        job,
        PassOn.class,
        Object.class,
        Object.class,
        Object.class,
        Object.class,
        new Configuration(false));
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }

  static class PassOn extends Mapper<Object, Object, Object, Object> {}
}
