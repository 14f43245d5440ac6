package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class OutputBasename extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().set("mapreduce.output.basename", "words");
    run();
    noteFiles();
  }
}
