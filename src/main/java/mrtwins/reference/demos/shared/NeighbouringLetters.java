package mrtwins.reference.demos.shared;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Not transitive: a equals b, and b equals c, but a does not equal c. */
public final class NeighbouringLetters extends WritableComparator {
  public NeighbouringLetters() {
    super(Text.class, true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return (a.toString().charAt(0) - b.toString().charAt(0)) / 2;
  }
}
