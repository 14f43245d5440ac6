package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;

final class LineLimit extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("12\n123\n");
    job.getConfiguration().setInt("mapreduce.input.linerecordreader.line.maxlength", 4);
    run();
    noteOutput();
  }
}
