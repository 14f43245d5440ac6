package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.lib.IdentityMapper;

final class MythNoMixing extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    // A legacy map side, and a modern reduce side.
    job.setMapperClass(IdentityMapper.class);
    job.setUseNewReducer(true);
    run();
    noteFiles();
  }
}
