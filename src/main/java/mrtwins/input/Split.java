package mrtwins.input;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** What one map task reads. */
public final class Split implements Writable {
  private static final String FILE = "mrtwins.splits.file";

  private final List<Piece> pieces = new ArrayList<>();
  private String[] hosts = {};

  public Split() {}

  public Split(List<Piece> pieces, String... hosts) {
    this.pieces.addAll(pieces);
    this.hosts = hosts;
  }

  /** Hands splits to the job's input format, which runs in the submitting process. */
  public static void store(List<Split> splits, File file, Configuration conf) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file.toPath())))) {
      out.writeInt(splits.size());
      for (Split split : splits) {
        split.write(out);
      }
    }
    conf.set(FILE, file.toURI().toASCIIString());
  }

  public static List<Split> load(Configuration conf) throws IOException {
    List<Split> splits = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Files.newInputStream(Paths.get(URI.create(planId(conf))))))) {
      for (int left = in.readInt(); left > 0; left--) {
        Split split = new Split();
        split.readFields(in);
        splits.add(split);
      }
    }
    return splits;
  }

  static String planId(Configuration conf) {
    return conf.get(FILE);
  }

  public List<Piece> pieces() {
    return pieces;
  }

  public long length() {
    return pieces.stream().mapToLong(Piece::length).sum();
  }

  /** The machines that store it; none for local files. */
  public String[] hosts() {
    return hosts;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeStringArray(out, hosts);
    out.writeInt(pieces.size());
    for (Piece piece : pieces) {
      piece.write(out);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    hosts = WritableUtils.readStringArray(in);
    pieces.clear();
    for (int left = in.readInt(); left > 0; left--) {
      pieces.add(Piece.read(in));
    }
  }
}
