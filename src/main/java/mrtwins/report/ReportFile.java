package mrtwins.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import mrtwins.input.Refusal;

/** A report's place on this machine. It replaces an earlier report, and no other file. */
public final class ReportFile {
  private static final int HEAD_BYTES = 512;

  private final Path file;

  /** Refuses now, before any work is done. */
  public ReportFile(String name) throws IOException {
    file = Path.of(name).toAbsolutePath();
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isReport()) {
      throw new Refusal(
          "--report " + name + " exists and is not an earlier report. Choose another name.");
    }
    Path folder = file.getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new Refusal("--report " + name + " is not in a folder that exists and can be written.");
    }
  }

  public void write(String html) throws IOException {
    replace(file, html);
  }

  /** At once, so that an interrupted run leaves the old file whole. */
  public static void replace(Path file, String text) throws IOException {
    Path partial =
        file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      Files.writeString(partial, text);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private boolean isReport() throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8).contains(Page.SIGNATURE);
    }
  }
}
