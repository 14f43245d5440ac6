package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class EmptyInput extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    run();
    noteFiles();
  }
}
