package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.lib.IdentityMapper;

final class MythNoMixing extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setMapperClass(IdentityMapper.class);
    job.setUseNewReducer(true); // A legacy map side, and a modern reduce side.
    run();
    noteFiles();
  }
}
