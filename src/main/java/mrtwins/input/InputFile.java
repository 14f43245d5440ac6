package mrtwins.input;

import org.apache.hadoop.fs.Path;

/** A file to read, and what to call it in messages. */
public final class InputFile {
  public final String name;
  public final Path path;
  public final long length;

  public InputFile(String name, Path path, long length) {
    this.name = name;
    this.path = path;
    this.length = length;
  }
}
