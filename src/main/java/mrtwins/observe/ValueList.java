package mrtwins.observe;

import java.util.Iterator;
import java.util.StringJoiner;
import org.apache.hadoop.io.Text;

/** All the values of a group, as the tutorials write them: {@code [1, 1]}. */
public final class ValueList {
  private ValueList() {}

  public static Text of(Iterator<?> values) {
    StringJoiner list = new StringJoiner(", ", "[", "]");
    values.forEachRemaining(value -> list.add(Notebook.show(value)));
    return new Text(list.toString());
  }
}
