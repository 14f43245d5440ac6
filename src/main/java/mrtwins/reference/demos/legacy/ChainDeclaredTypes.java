package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.ChainMapper;
import org.apache.hadoop.mapred.lib.IdentityMapper;

final class ChainDeclaredTypes extends LegacyDemo {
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
        false,
        new JobConf(false));
    ChainMapper.addMapper(
        job,
        PassOn.class,
        Object.class,
        Object.class,
        Object.class,
        Object.class,
        false,
        new JobConf(false));
    job.setNumReduceTasks(0);
    run();
    noteOutput();
  }

  static class PassOn extends IdentityMapper<Object, Object> {}
}
