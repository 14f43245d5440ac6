package mrtwins.reference.demos.shared;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Given instances, the inherited byte overload calls the object overload, so both agree. */
public final class FirstLetter extends WritableComparator {
  public FirstLetter() {
    super(Text.class, true);
  }

  @Override
  public int compare(WritableComparable a, WritableComparable b) {
    return a.toString().charAt(0) - b.toString().charAt(0);
  }
}
