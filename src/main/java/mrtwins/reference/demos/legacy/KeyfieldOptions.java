package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class KeyfieldOptions extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    job.setKeyFieldComparatorOptions("-k1,1r");
    run();
    noteOutput();
  }
}
