package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class OutputBasename extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.set("mapreduce.output.basename", "words");
    run();
    noteFiles();
  }
}
