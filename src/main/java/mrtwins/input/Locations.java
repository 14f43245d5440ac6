package mrtwins.input;

import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Turns the names that users type into paths, and paths into the one spelling that each has. */
public final class Locations {
  /** Set where paths with no scheme stay on this machine, though a cluster is in use. */
  public static final String PLAIN_PATHS_ARE_LOCAL = "mrtwins.plain-paths-are-local";

  // Two letters at least, since D:/data names a drive.
  private static final Pattern SCHEME = Pattern.compile("file:|[A-Za-z][A-Za-z0-9+.-]+://");

  private Locations() {}

  public static Path of(String name, Configuration conf) throws IOException {
    if (name.isEmpty()) {
      throw new Refusal("A path is empty. Is a shell variable unset?");
    }
    try {
      boolean hasScheme = SCHEME.matcher(name).lookingAt();
      if (!hasScheme && (isDefaultLocal(conf) || conf.getBoolean(PLAIN_PATHS_ARE_LOCAL, false))) {
        return ofLocal(name);
      }
      if (name.startsWith("file:")) {
        return ofLocal(localName(name));
      }
      Path path = hasScheme ? new Path(name) : new Path(null, null, name);
      return path.getFileSystem(conf).makeQualified(path);
    } catch (IllegalArgumentException e) {
      throw e.getCause() instanceof IOException
          ? (IOException) e.getCause()
          : new Refusal(name + " is not a usable path: " + e.getMessage(), e);
    }
  }

  private static String localName(String fileUri) {
    return fileUri.replaceFirst("^file:(//(localhost)?(?=/))?", "");
  }

  /** Hadoop would drop {@code link/..} as text, where the system follows the link first. */
  private static Path ofLocal(String name) throws IOException {
    File file = new File(name).getAbsoluteFile();
    if (file.getPath().startsWith("\\\\")) {
      throw new Refusal(
          name + " is on a network share, which Hadoop cannot name. Map it to a drive letter.");
    }
    File folder = file.getParentFile();
    return of(folder == null ? file : new File(real(folder), file.getName()));
  }

  public static Path of(File file) {
    String path = file.getAbsolutePath().replace(File.separatorChar, '/');
    return new Path("file", null, path.startsWith("/") ? path : "/" + path);
  }

  public static boolean isDefaultLocal(Configuration conf) {
    return "file".equals(FileSystem.getDefaultUri(conf).getScheme());
  }

  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  public static File toFile(Path path) {
    return new File(path.toUri().getPath());
  }

  /** With links followed. The path need not exist. */
  public static Path real(Path path) throws IOException {
    return isLocal(path) ? of(real(toFile(path))) : path;
  }

  private static File real(File file) throws IOException {
    if (file.exists()) {
      return file.toPath().toRealPath().toFile();
    }
    return file.getParentFile() == null
        ? file
        : new File(real(file.getParentFile()), file.getName());
  }

  /** Unlike {@code new Path(folder, name)}, this takes names with colons. */
  public static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, name));
  }

  /** A pipe or a device: it has no length, and can be read only once. */
  public static boolean isStream(Path path) {
    File file = toFile(path);
    return isLocal(path) && !file.isFile() && !file.isDirectory() && file.exists();
  }
}
