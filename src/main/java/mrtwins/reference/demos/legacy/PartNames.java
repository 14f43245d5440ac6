package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class PartNames extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    noteFiles();
  }
}
