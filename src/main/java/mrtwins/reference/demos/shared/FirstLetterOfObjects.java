package mrtwins.reference.demos.shared;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;

public final class FirstLetterOfObjects extends Text.Comparator {
  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return a.toString().charAt(0) - b.toString().charAt(0);
  }
}
