package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class MissingInputType extends ModernDemo {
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
