package mrtwins.observe;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.WritableUtils;

/** One thing that a task was seen to do. */
public final class Observation {
  /** What was seen. */
  public enum Kind {
    /** The map task's split; the key describes it. */
    SPLIT,
    /** A line reached the mapper; the number is its offset. */
    LINE,
    /** The mapper wrote a pair. */
    PAIR,
    /** A sorted group reached the combiner's place; the number is its size. */
    SORTED,
    /** A group reached the reducer; the number is its size. */
    GROUP
  }

  public final Kind kind;
  public final String key;
  public final long number;

  /** The first few. */
  public final List<String> values;

  /** The values written for a group. */
  public final List<String> written;

  Observation(Kind kind, String key, long number, List<String> values, List<String> written) {
    this.kind = kind;
    this.key = key;
    this.number = number;
    this.values = values;
    this.written = written;
  }

  void write(DataOutput out) throws IOException {
    out.writeUTF(kind.name());
    out.writeUTF(key);
    out.writeLong(number);
    WritableUtils.writeStringArray(out, values.toArray(new String[0]));
    WritableUtils.writeStringArray(out, written.toArray(new String[0]));
  }

  public static Observation read(DataInput in) throws IOException {
    return new Observation(
        Kind.valueOf(in.readUTF()),
        in.readUTF(),
        in.readLong(),
        Arrays.asList(WritableUtils.readStringArray(in)),
        Arrays.asList(WritableUtils.readStringArray(in)));
  }
}
