package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.NotingCommitter;

final class CommitterKeyIgnored extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().set("mapred.output.committer.class", NotingCommitter.class.getName());
    run();
    note("succeeds");
  }
}
