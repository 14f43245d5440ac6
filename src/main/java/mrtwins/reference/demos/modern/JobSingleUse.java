package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class JobSingleUse extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    fs.delete(out, true);
    note("succeeds: " + job.waitForCompletion(true));
    noteFiles();
    job.setJobName("second run");
  }
}
