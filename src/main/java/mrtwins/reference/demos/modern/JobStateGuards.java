package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class JobStateGuards extends ModernDemo {
  @Override
  protected void show() throws Exception {
    note("printable: " + !job.toString().isEmpty());
  }
}
