package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class PartNames extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    noteFiles();
  }
}
