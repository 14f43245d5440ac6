package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator;

final class KeyfieldOptions extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\nb\n");
    KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, "-k1,1r");
    run();
    noteOutput();
  }
}
