package mrtwins.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output that reports its errors, which System.out swallows. */
final class StandardOutput extends OutputStream {
  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    try {
      out.write(bytes, from, length);
    } catch (IOException e) {
      throw isFile()
          ? new IOException("Cannot write the result: " + e.getMessage())
          : new ReaderGone();
    }
  }

  /** The error's text cannot tell a closed pipe from a full disk, being in the user's language. */
  private boolean isFile() {
    try {
      out.getChannel().position(out.getChannel().position());
      return true;
    } catch (IOException cannotSeek) {
      return false;
    }
  }
}
