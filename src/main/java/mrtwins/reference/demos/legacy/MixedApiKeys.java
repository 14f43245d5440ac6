package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class MixedApiKeys extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    job.set("mapreduce.job.partitioner.class", "example.ModernPartitioner");
    run();
  }
}
