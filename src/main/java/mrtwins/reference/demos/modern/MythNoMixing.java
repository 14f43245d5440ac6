package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityReducer;

final class MythNoMixing extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    // A modern map side, and a legacy reduce side.
    ((JobConf) job.getConfiguration()).setReducerClass(IdentityReducer.class);
    run();
    noteFiles();
  }
}
