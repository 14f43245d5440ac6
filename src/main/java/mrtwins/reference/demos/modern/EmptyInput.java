package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class EmptyInput extends ModernDemo {
  @Override
  protected void show() throws Exception {
    run();
    noteFiles();
  }
}
