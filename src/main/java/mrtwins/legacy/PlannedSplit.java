package mrtwins.legacy;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import mrtwins.input.Split;
import org.apache.hadoop.mapred.InputSplit;

/** A split of the plan, as this API's type. */
public class PlannedSplit implements InputSplit {
  final Split split;

  public PlannedSplit() {
    this(new Split());
  }

  PlannedSplit(Split split) {
    this.split = split;
  }

  @Override
  public long getLength() {
    return split.length();
  }

  @Override
  public String[] getLocations() {
    return split.hosts();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    split.write(out);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    split.readFields(in);
  }
}
