package mrtwins.reference.demos.shared;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

public final class FirstLetterWithoutInstances extends WritableComparator {
  public FirstLetterWithoutInstances() {
    super(Text.class);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return a.toString().charAt(0) - b.toString().charAt(0);
  }
}
