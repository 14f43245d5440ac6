package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import mrtwins.reference.demos.shared.FirstRecordOnly;

final class MapRunnerIgnored extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    job.getConfiguration().set("mapred.map.runner.class", FirstRecordOnly.class.getName());
    run();
    noteOutput();
  }
}
