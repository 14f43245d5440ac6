package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class MythOldProperties extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().setInt("mapred.reduce.tasks", 2);
    run();
    noteFiles();
  }
}
