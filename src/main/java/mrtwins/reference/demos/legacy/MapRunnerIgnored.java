package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import mrtwins.reference.demos.shared.FirstRecordOnly;

final class MapRunnerIgnored extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    job.set("mapred.map.runner.class", FirstRecordOnly.class.getName());
    run();
    noteOutput();
  }
}
