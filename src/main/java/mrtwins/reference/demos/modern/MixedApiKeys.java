package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class MixedApiKeys extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.getConfiguration().set("mapred.partitioner.class", "example.LegacyPartitioner");
    run();
  }
}
