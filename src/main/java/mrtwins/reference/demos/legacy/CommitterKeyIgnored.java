package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.NotingCommitter;

final class CommitterKeyIgnored extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.set("mapred.output.committer.class", NotingCommitter.class.getName());
    run();
    note("succeeds");
  }
}
