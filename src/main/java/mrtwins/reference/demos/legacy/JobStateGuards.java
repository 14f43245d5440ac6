package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class JobStateGuards extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    note("printable: " + !job.toString().isEmpty());
  }
}
