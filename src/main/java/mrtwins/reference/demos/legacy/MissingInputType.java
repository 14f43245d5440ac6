package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class MissingInputType extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    fs.delete(in, true);
    try {
      run();
    } catch (org.apache.hadoop.mapred.InvalidInputException e) {
      note("caught");
    }
  }
}
