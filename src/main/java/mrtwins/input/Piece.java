package mrtwins.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.Path;

/** A stretch of a file. It owns the lines that start within it. */
public final class Piece {
  public final InputFile file;
  public final long start;
  public final long end;

  public Piece(InputFile file, long start, long end) {
    this.file = file;
    this.start = start;
    this.end = end;
  }

  public static Piece whole(InputFile file) {
    return new Piece(file, 0, file.length);
  }

  public long length() {
    return end - start;
  }

  /** A whole file stays whole, since it may be one that cannot be cut. */
  public Piece shortenedTo(long bytes) {
    return length() == file.length ? this : new Piece(file, start, Math.min(end, start + bytes));
  }

  void write(DataOutput out) throws IOException {
    out.writeUTF(file.name);
    out.writeUTF(file.path.toUri().toString());
    out.writeLong(file.length);
    out.writeLong(start);
    out.writeLong(end);
  }

  static Piece read(DataInput in) throws IOException {
    InputFile file = new InputFile(in.readUTF(), new Path(URI.create(in.readUTF())), in.readLong());
    return new Piece(file, in.readLong(), in.readLong());
  }
}
