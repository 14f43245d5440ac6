package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class MythOldProperties extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.setInt("mapred.reduce.tasks", 2);
    run();
    noteFiles();
  }
}
