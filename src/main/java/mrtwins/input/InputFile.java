package mrtwins.input;

import java.io.FileNotFoundException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** A file to read, and what to call it in messages. */
public final class InputFile {
  /** Small, since readers bring their own buffers, and there may be very many files. */
  private static final int BUFFER_BYTES = 4096;

  public final String name;
  public final Path path;
  public final long length;

  public InputFile(String name, Path path, long length) {
    this.name = name;
    this.path = path;
    this.length = length;
  }

  public FSDataInputStream open(Configuration conf) throws IOException {
    try {
      return path.getFileSystem(conf).open(path, BUFFER_BYTES);
    } catch (FileNotFoundException e) {
      throw unopenable(e);
    }
  }

  private Refusal unopenable(FileNotFoundException cause) {
    String reason;
    if (name.indexOf('\uFFFD') >= 0) {
      reason = "its name is not in this system's encoding. Rename it, for example with convmv";
    } else if (Locations.isLocal(path) && Locations.toFile(path).exists()) {
      reason = "you have no permission to read it, or another program has locked it";
    } else {
      reason = "it is gone, or is a link to nothing";
    }
    return new Refusal("Cannot open " + name + ": " + reason + ".", cause);
  }
}
